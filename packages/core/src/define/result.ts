/** A picture in a result. */
export interface Image {
  /** Such as `image/png`. */
  mimeType: string;
  /** The picture's bytes, in base64. */
  base64: string;
}

/** What `rich` returns. Middleware and `tools.call` see it as it is, with the result in `data`. */
export class RichResult<Data = unknown> {
  constructor(
    /** The result itself. */
    readonly data: Data,
    /** The pictures that go with it. */
    readonly images: Image[],
    /** The result's `_meta`, which is for the client and not the model. */
    readonly meta?: Record<string, unknown>,
  ) {}
}

/** A result with images, or with `meta` for the client's own use. Neither counts against the size budget. */
export const rich = <const Data>(
  data: Data,
  extras: { images?: Image[]; meta?: Record<string, unknown> },
): RichResult<Data> => new RichResult(data, extras.images ?? [], extras.meta);
