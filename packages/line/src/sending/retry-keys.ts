import { createHash, randomUUID } from "node:crypto";
import { keepRecent } from "@kumiki/core/internal";
import { UpstreamError } from "@kumiki/core/toolset";

export const REMEMBERED_MS = 10 * 60_000;
const REMEMBERED_SENDS = 100;

/** LINE wants a UUID. This one is the same whenever one confirmation sends one request. */
function keyFrom(confirmationId: string, request: string): string {
  const hex = createHash("sha256").update(confirmationId).update(request).digest("hex");
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

/**
 * Gives each send a retry key of its own. The key of a send whose outcome is unknown is kept for a while, so
 * that LINE also recognises a model's second call with the same content.
 */
export function createRetryKeys() {
  const unsettled = new Map<string, { key: string; until: number }>();

  async function withKey<Result>(
    request: string,
    confirmationId: string | undefined,
    send: (key: string) => Promise<Result>,
  ) {
    const kept = unsettled.size > 0 ? unsettled.get(request) : undefined;
    if (kept) unsettled.delete(request);
    const earlier = kept && kept.until > Date.now() ? kept : undefined;
    const key = earlier?.key ?? (confirmationId ? keyFrom(confirmationId, request) : randomUUID());
    try {
      return await send(key);
    } catch (error) {
      if (earlier || (error instanceof UpstreamError && error.outcomeUnknown)) {
        keepRecent(
          unsettled,
          request,
          earlier ?? { key, until: Date.now() + REMEMBERED_MS },
          REMEMBERED_SENDS,
        );
      }
      throw error;
    }
  }

  return { withKey, isUnsettled: (request: string) => (unsettled.get(request)?.until ?? 0) > Date.now() };
}
