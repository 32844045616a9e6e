import { type Bitmap, isUniform, resize } from "./pictures/bitmap.js";
import { asUnreadable } from "./reading.js";
import { Unreadable } from "./unreadable.js";

/** Models scale a larger picture down to this anyway. */
const LONGEST_SIDE = 1568;
/** In base64 this is under 1 MB, the least that clients take. */
const MOST_BYTES = 700_000;

/** One page as a picture. */
export interface Drawing {
  /** The picture, as a JPEG file. */
  jpeg: Uint8Array;
  /** How many pages the document has. */
  pageCount: number;
  /** Whole sentences on what the picture may not show. */
  notes: string[];
}

async function compress(bitmap: Bitmap): Promise<Uint8Array> {
  const { encode } = (await import("jpeg-js")).default;
  for (let scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height)); ; scale *= 0.8) {
    const [width = 1, height = 1] = [bitmap.width, bitmap.height].map((side) =>
      Math.max(1, Math.round(side * scale)),
    );
    const { data } = encode(resize(bitmap, width, height), 80);
    if (data.length <= MOST_BYTES) return data;
  }
}

/** Draws one page, from 1, of a PDF or a picture file. Throws `Unreadable` if it cannot. */
export async function drawDocument(bytes: Uint8Array, page = 1): Promise<Drawing> {
  try {
    const isPdf = Buffer.from(bytes.subarray(0, 1024)).includes("%PDF-");
    const { bitmap, pageCount, notes } = isPdf
      ? await (await import("./pdf/rasterise.js")).drawPdf(bytes, page, LONGEST_SIDE)
      : await (await import("./pictures/picture.js")).drawPicture(bytes, page);
    if (!bitmap) throw new Unreadable(`has no page ${page}; the last is ${pageCount}`);
    if (isUniform(bitmap)) notes.push("The page is blank.");
    return { jpeg: await compress(bitmap), pageCount, notes };
  } catch (error) {
    throw asUnreadable(error);
  }
}
