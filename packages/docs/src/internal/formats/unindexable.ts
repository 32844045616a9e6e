/** A fault in a file's content. The message continues a sentence that begins with the file's name. */
export class Unindexable extends Error {
  override name = "Unindexable";
}

export function requireText<Section>(sections: Section[]): Section[] {
  if (sections.length === 0) throw new Unindexable("has no text; it may be a scan, or hold only images");
  return sections;
}
