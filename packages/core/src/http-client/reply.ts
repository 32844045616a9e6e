import { messageOf } from "../errors.js";
import { unpackJson } from "../json/pack.js";
import { parseLooseJson } from "../json/values.js";
import { defineSubprocess } from "../subprocess/define.js";
import { decodeText } from "../text/decode.js";

/** Reading more than this at once would keep other calls waiting, so a child process does it. */
export const LARGE_REPLY_BYTES = 512 * 1024;

const readers = defineSubprocess("http-reply", () => import("./large/entry.js")).pool({
  size: 3,
  idleMs: 5000,
});

/** A complete, decompressed answer. */
export class HttpReply {
  /** Why `json` could not read the body, if it was past a limit. */
  pastLimit: string | undefined;
  #json: Promise<unknown> | undefined;
  readonly #signal: AbortSignal;

  constructor(
    /** The HTTP status. */
    readonly status: number,
    /** The reply's headers, by lower-case name. */
    readonly headers: Record<string, string | undefined>,
    /** The body. */
    readonly bytes: Buffer,
    signal: AbortSignal,
  ) {
    this.#signal = signal;
  }

  /** Whether the status is from 200 to 299. */
  get ok(): boolean {
    return this.status >= 200 && this.status < 300;
  }

  /** Such as `application/json`, without parameters. Empty if the reply has none. */
  get mediaType(): string {
    return (this.headers["content-type"] ?? "").replace(/;.*/, "").trim().toLowerCase();
  }

  /** The charset that `content-type` names, if any. */
  get charset(): string | undefined {
    return /;\s*charset="?([\w.:-]+)/i.exec(this.headers["content-type"] ?? "")?.[1];
  }

  /** The body as text. Its encoding is guessed if the reply names none. */
  text(): Promise<string> {
    const { bytes, charset } = this;
    return bytes.length > LARGE_REPLY_BYTES
      ? readers.run("decode", { bytes, charset }, this.#signal)
      : decodeText(bytes, charset);
  }

  /** The body with exact numbers, whatever its label says, or `undefined` if it is not JSON. */
  json(): Promise<unknown> {
    return (this.#json ??= this.bytes.length > LARGE_REPLY_BYTES ? this.#parseInChild() : this.#parse());
  }

  async #parse(): Promise<unknown> {
    try {
      return parseLooseJson(await this.text());
    } catch (error) {
      if (error instanceof RangeError) this.pastLimit = error.message;
      return undefined;
    }
  }

  async #parseInChild(): Promise<unknown> {
    const { bytes, charset } = this;
    try {
      const { packed, pastLimit } = await readers.run("parse", { bytes, charset }, this.#signal);
      this.pastLimit = pastLimit;
      return packed && (await unpackJson(packed, this.#signal));
    } catch (error) {
      this.pastLimit = messageOf(error);
      return undefined;
    }
  }
}
