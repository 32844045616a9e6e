interface Writers {
  pdf: (pages: string[]) => Buffer;
  wordParagraph: (text: string, style?: string) => string;
  docx: (body: string) => Buffer;
  pptx: (slides: { title: string; text: string }[]) => Buffer;
  xlsx: (sheet: string, rows: string[], strings: string) => Buffer;
  hwpx: (heading: string, text: string) => Buffer;
}

export type Parts = Record<string, Uint8Array>;

interface Samples {
  SAMPLES: Record<string, string | Buffer>;
  zip: (parts: Parts) => Buffer;
  compoundFile: (parts: Parts) => Buffer;
  partsOfZip: (file: Buffer) => [string, Uint8Array][];
  partsOfCompoundFile: (file: Buffer) => [string, Uint8Array][];
}

const load = (name: string): Promise<unknown> =>
  import(new URL(`../../packages/formats/src/test/${name}.ts`, import.meta.url).href);

/** The documents tests' own writers of binary formats, which carry no types. */
export const office = (await load("files")) as Writers;
export const samples = (await load("samples")) as Samples;
