import { type Content, Outline } from "../outline.js";
import { requireText } from "../unindexable.js";
import { Archive } from "./archive.js";
import { chartOf } from "./chart.js";
import { paragraphsOf, writeParagraphs } from "./paragraphs.js";
import { elementsOf } from "./xml.js";

const PRESENTATION = "ppt/presentation.xml";

/** Slides keep their file names when they are reordered. */
async function slidesInOrder(archive: Archive): Promise<string[]> {
  const parts = new Map((await archive.linksOf(PRESENTATION)).map(({ id, part }) => [id, part]));
  const listed = elementsOf(await archive.read(PRESENTATION), "sldId").flatMap(
    ({ id = "" }) => parts.get(id) ?? [],
  );
  return listed.length > 0 ? listed : archive.names(/^ppt\/slides\/[^/]+\.xml$/);
}

export async function readPptx(bytes: Buffer): Promise<Content> {
  const archive = new Archive(bytes);
  const outline = new Outline();
  const read = async (part: string) =>
    paragraphsOf(await archive.read(part)).filter(({ style }) => style !== "sldNum");
  const isTitle = ({ style }: { style?: string | undefined }) => style === "title" || style === "ctrTitle";
  let title: string | undefined;

  for (const [index, slide] of (await slidesInOrder(archive)).entries()) {
    const paragraphs = await read(slide);
    const heading = paragraphs
      .filter(isTitle)
      .map(({ text }) => text)
      .join(" ")
      .trim();
    if (index === 0) title = heading;
    outline.page(index + 1);
    if (heading) outline.heading(1, heading);
    writeParagraphs(
      outline,
      paragraphs.filter((paragraph) => !isTitle(paragraph)),
    );
    for (const { type, part } of await archive.linksOf(slide)) {
      if (type === "notesSlide" || type === "diagramData") writeParagraphs(outline, await read(part));
      else if (type === "chart") writeParagraphs(outline, chartOf(await archive.read(part)));
    }
  }
  return { title, sections: requireText(outline.finish()) };
}
