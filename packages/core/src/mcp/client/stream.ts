import { StringDecoder } from "node:string_decoder";
import { createParser } from "eventsource-parser";
import { LARGE_REPLY_BYTES } from "../../http-client/reply.js";
import type { RequestId } from "../../json/rpc.js";
import { isRecord, tryParseJson } from "../../json/values.js";

/** Tells a request or notification from an answer without parsing it. */
const STARTS_WITH_METHOD = /^\s*\{[^{]*"method"\s*:/;

export type Message = Record<string, unknown>;

/** An error with no id is the server's answer to a request that it could not read. */
export const answers = (message: Message, id: RequestId): boolean =>
  !("method" in message) &&
  (message.id == null ? "error" in message : message.id === id || message.id === String(id));

export interface StreamWatcher {
  /** Takes the reply chunk by chunk, and says when the answer has come. */
  isComplete: (chunk: Buffer, isFirst: boolean) => boolean;
  /** The answer, or its text if it is too large to parse on the main thread. */
  answer: () => Message | string | undefined;
}

/** Finds the answer to request `id` among server-sent events, and passes every other message on. */
export function watchStream(id: RequestId, onOther: (message: Message) => void): StreamWatcher {
  const decoder = new StringDecoder();
  let answer: Message | string | undefined;
  const parser = createParser({
    onEvent({ data }) {
      if (answer) return;
      if (data.length > LARGE_REPLY_BYTES) {
        if (!STARTS_WITH_METHOD.test(data.slice(0, 200))) answer = data;
        return;
      }
      const message = tryParseJson(data);
      if (!isRecord(message)) return;
      if (answers(message, id)) answer = message;
      else onOther(message);
    },
  });

  return {
    isComplete(chunk, isFirst) {
      if (isFirst) {
        // The attempt before this one may have been cut in the middle of an event.
        decoder.end();
        parser.reset();
      }
      parser.feed(decoder.write(chunk));
      return answer !== undefined;
    },
    answer() {
      // Some servers end the stream without the blank line that ends its last event.
      parser.feed("\n\n");
      return answer;
    },
  };
}
