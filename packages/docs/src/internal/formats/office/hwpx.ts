import { type Content, Outline } from "../outline.js";
import { requireText, Unindexable } from "../unindexable.js";
import { Archive } from "./archive.js";
import { headingLevel, paragraphsOf, writeParagraphs } from "./paragraphs.js";
import { elementsOf } from "./xml.js";

export async function readHwpx(bytes: Buffer): Promise<Content> {
  const archive = new Archive(bytes);
  if ((await archive.read("META-INF/manifest.xml")).includes("encryption-data"))
    throw new Unindexable("is encrypted");
  const styles = elementsOf(await archive.read("Contents/header.xml"), "style");
  const levels = new Map(
    styles.map(({ id, name, engName }) => [id, headingLevel(name) ?? headingLevel(engName)]),
  );
  const outline = new Outline();
  for (const name of archive.names(/^Contents\/section\d+\.xml$/)) {
    writeParagraphs(outline, paragraphsOf(await archive.read(name)), (style) => levels.get(style));
  }
  return { title: await archive.title(), sections: requireText(outline.finish()) };
}
