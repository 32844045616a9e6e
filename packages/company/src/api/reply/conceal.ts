// Takes secrets and personal data out of a body before anything reshapes it.
import { createMasker, Redactor } from "@kumiki/core/internal";
import { decodeText } from "@kumiki/core/subprocess";
import type { RawBody } from "./content.js";

export interface Concealing {
  /** A select or a cut could take an echoed secret apart, so that nothing would recognise it later. */
  secrets: { value: string }[];
  /** The same for personal data, which a select could rename. */
  masks: Parameters<typeof createMasker>[0] | undefined;
}

export function withoutSecrets<Value>(value: Value, secrets: Concealing["secrets"]): Value {
  if (secrets.length === 0) return value;
  const redactor = new Redactor();
  redactor.add(secrets);
  const json = JSON.stringify(value);
  const redacted = redactor.json(json);
  return redacted === json ? value : (JSON.parse(redacted) as Value);
}

let lastMasker: { key: string; masker: ReturnType<typeof createMasker> } | undefined;

/** A body without its secrets and personal data. */
export function concealed(body: unknown, { secrets, masks }: Concealing): unknown {
  if (!masks) return withoutSecrets(body, secrets);
  // A masker remembers what it made of each name, so it is kept from one reply to the next.
  const key = JSON.stringify(masks);
  if (lastMasker?.key !== key) lastMasker = { key, masker: createMasker(masks) };
  return lastMasker.masker.data(withoutSecrets(body, secrets));
}

/** A text file as it may be kept. It is absent if there is nothing to hide, so that the file stays as it was sent. */
export async function concealText(job: RawBody & Concealing): Promise<string | undefined> {
  const text = await decodeText(job.bytes, job.charset);
  const hidden = concealed(text, job) as string;
  return hidden === text ? undefined : hidden;
}
