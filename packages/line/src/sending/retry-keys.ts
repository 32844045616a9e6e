import { randomUUID } from "node:crypto";
import { UpstreamError } from "@kumiki/core/toolset";

const REMEMBERED_MS = 10 * 60_000;
const REMEMBERED_SENDS = 100;

/**
 * Gives each send a retry key of its own. The key of a send whose outcome is unknown is kept for a while, so
 * that LINE also recognises a model's second call with the same content.
 */
export function createRetryKeys() {
  const unsettled = new Map<string, { key: string; until: number }>();

  return async function withKey<Result>(request: string, send: (key: string) => Promise<Result>) {
    const kept = unsettled.size > 0 ? unsettled.get(request) : undefined;
    if (kept) unsettled.delete(request);
    const earlier = kept && kept.until > Date.now() ? kept : undefined;
    const key = earlier?.key ?? randomUUID();
    try {
      return await send(key);
    } catch (error) {
      if (earlier || (error instanceof UpstreamError && error.outcomeUnknown)) {
        unsettled.set(request, earlier ?? { key, until: Date.now() + REMEMBERED_MS });
        const [oldest] = unsettled.keys();
        if (oldest && unsettled.size > REMEMBERED_SENDS) unsettled.delete(oldest);
      }
      throw error;
    }
  };
}
