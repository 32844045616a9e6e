import { fittingStart, RESULT_LIMIT } from "../../json/size.js";
import { isRecord, stringifyJson, tryParseJson } from "../../json/values.js";
import { callResult, joinForms, readContent } from "../../mcp/client/result.js";
import { cutToSize } from "../../json/fit.js";
import { asText } from "../../pipeline/result.js";
import { createMasker, type Masks } from "../../secrets/masker.js";
import { Redactor, type Secret } from "../../secrets/redactor.js";
import { decodeText } from "../../text/decode.js";

export interface LargeAnswer {
  bytes: Uint8Array;
  charset: string | undefined;
  secrets: Secret[];
  masks: Masks;
}

/** A JSON-RPC answer to a tool call, with its result cut as the pipeline would cut it. Images stay whole. */
export async function cutAnswer({ bytes, charset, secrets, masks }: LargeAnswer): Promise<unknown> {
  const answer = tryParseJson(await decodeText(bytes, charset));
  if (!isRecord(answer)) return undefined;
  // Secrets go first, since a cut through one would leave a part that is no longer recognised.
  const redactor = new Redactor();
  redactor.add(secrets);

  const { id, error } = answer;
  if (isRecord(error)) {
    const message = fittingStart(redactor.data(String(error.message)), RESULT_LIMIT);
    return { id, error: { code: error.code, message } };
  }
  const { data: result } = callResult.safeParse(answer.result);
  if (!result) return { id };
  const content = readContent(result);
  const json = redactor.json(stringifyJson(createMasker(masks).data(joinForms(content))));
  const whole: unknown = JSON.parse(json);
  const data = json.length > RESULT_LIMIT ? cutToSize(whole) : whole;
  const images = content.images.map(({ base64, mimeType }) => ({ type: "image", data: base64, mimeType }));
  const form = isRecord(data)
    ? { structuredContent: data, content: images }
    : { content: [{ type: "text", text: asText(data) }, ...images] };
  return { id, result: { ...form, isError: result.isError ?? false, resultType: "complete" } };
}
