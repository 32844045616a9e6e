// The routes that toolsets add beside /mcp. They are reached without sign-in.
import type { Webhook } from "../../define/toolset.js";
import { SettingsError } from "../../errors.js";
import { errorResponse } from "../../mcp/http-response.js";
import { describeError } from "../../pipeline/errors.js";
import type { Runtime } from "../../runtime/runtime.js";

/** Webhooks by path. An instance with a prefix has its own: `/shop/line/webhook`. */
export function webhooksOf({ instances }: Runtime): Map<string, Webhook> {
  const byPath = new Map<string, Webhook>();
  for (const { prefix, parts } of instances) {
    for (const webhook of parts.webhooks ?? []) {
      const path = prefix ? `/${prefix.replace(/[_-]+$/, "")}${webhook.path}` : webhook.path;
      if (byPath.has(path)) throw new SettingsError(`Two instances receive ${path}. Give one a prefix.`);
      byPath.set(path, webhook);
    }
  }
  return byPath;
}

/** Asks each toolset that serves downloads under one of these paths, until one has the file. */
export async function findDownload(
  { instances, services }: Runtime,
  paths: string[],
  request: Request,
): Promise<Response | undefined> {
  if (request.method !== "GET" && request.method !== "HEAD") return undefined;
  for (const download of instances.flatMap(({ parts }) => parts.downloads ?? [])) {
    const path = paths.findLast((each) => each.startsWith(`${download.path}/`));
    try {
      const response = path && (await download.get(path.slice(download.path.length + 1), request));
      if (response) return response;
    } catch (error) {
      // The rest of the address is a secret, so it stays out of the log.
      services.log(`A download from ${download.path} failed: ${describeError(error, services.redactor)}`);
      return errorResponse(500, "The server failed. Its log has the reason.");
    }
  }
  return undefined;
}
