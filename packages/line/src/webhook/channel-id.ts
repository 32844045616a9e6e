import { createHash } from "node:crypto";
import type { HttpClient, Scope } from "@kumiki/core/toolset";
import { botOf } from "../account/status.js";

const BOT_ID_CACHE_MS = 3_600_000;
const ANY_TOKEN = "any";

/**
 * What a webhook brings is filed under its channel's bot ID, which outlives any token. The receiver notes which
 * channel its token belongs to, so that a reader with that token need not ask LINE.
 */
export function createChannelIds(api: HttpClient, scope: Scope, accessToken: string) {
  const byToken = scope.collection<string[]>("line-channels");
  const ownToken = createHash("sha256").update(accessToken).digest("hex").slice(0, 32);
  const noted = new Set<string>();

  /** `token` is the digest in a note that is being copied from the records. */
  async function note(channel: string, token?: string): Promise<void> {
    if (!token && noted.has(channel)) return;
    await byToken.update(
      [token ?? ownToken, ANY_TOKEN],
      (old) => ({
        value: [...new Set([...(old?.value ?? []), channel])],
      }),
      { rebuildable: token !== undefined },
    );
    if (!token) noted.add(channel);
  }

  const ask = async (signal: AbortSignal) => (await botOf(api, signal, BOT_ID_CACHE_MS)).userId;

  return {
    note,
    /** It is absent until a webhook has brought something, for any channel. */
    async find(signal: AbortSignal): Promise<string | undefined> {
      const [own, any] = await byToken.get([ownToken, ANY_TOKEN]);
      if (own?.length === 1) return own[0];
      return any && ask(signal);
    },
    ask,
  };
}

export type ChannelIds = ReturnType<typeof createChannelIds>;
