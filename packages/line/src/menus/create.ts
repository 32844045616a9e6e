import { randomUUID } from "node:crypto";
import {
  type HttpClient,
  messageOf,
  path,
  takeTurn,
  timeLeft,
  ToolError,
  UpstreamError,
  withDeadline,
} from "@kumiki/core/toolset";
import { hasStatus, type LineHosts } from "../api.js";
import * as replies from "../replies.js";
import { designMenu } from "./design.js";
import type { MenuInput } from "./input.js";
import { allMenus, deleteMenu, setDefaultMenu } from "./manage.js";

/** The share of a call's time that is kept for undoing a failure. */
const UNDO_SHARE = 1 / 3;

interface Attempt {
  /** Unique, so that the menu can be found although the reply with its ID was lost. */
  name: string;
  id?: string;
  touchedDefault?: boolean;
}

export async function prepareMenu(input: MenuInput, signal: AbortSignal) {
  const design = designMenu(input);
  const { drawMenu } = await import("./image.js");
  return { ...design, png: await takeTurn(signal, () => drawMenu(design)) };
}

/** Deletes what a failed attempt made, and says how that went. */
async function undo(api: HttpClient, { name, id }: Attempt, signal: AbortSignal): Promise<string> {
  try {
    const made = id ?? (await allMenus(api, signal)).find((menu) => menu.name === name)?.rich_menu_id;
    if (made) await deleteMenu(api, made, signal);
    return made ? "The unfinished menu was deleted." : "LINE lists no new menu.";
  } catch (error) {
    if (id && hasStatus(error, 404)) return "No menu was left behind.";
    const menu = id ?? `named "${name}"`;
    return `An unfinished menu ${menu} may remain (${messageOf(error)}): remove it with line_delete_rich_menu.`;
  }
}

export async function createMenu({ api, data }: LineHosts, input: MenuInput, callSignal: AbortSignal) {
  const { size, chatBarText, tiles, png } = await prepareMenu(input, callSignal);
  const attempt: Attempt = { name: `${chatBarText} (${randomUUID().slice(0, 8)})` };
  const areas = tiles.map(({ bounds, action }) => ({ bounds, action }));
  const json = { size, selected: true, name: attempt.name, chatBarText, areas };
  const undoMs = timeLeft(callSignal) * UNDO_SHARE;
  const workMs = timeLeft(callSignal) - undoMs;
  callSignal.throwIfAborted();

  try {
    await withDeadline(workMs, callSignal, async (signal) => {
      // Even a cancelled call waits for the ID, or LINE could finish the menu after the clean-up looked for it.
      const { richMenuId } = await withDeadline(workMs, undefined, (patient) =>
        api.post("/v2/bot/richmenu", { json, schema: replies.richMenuId, signal: patient }),
      );
      attempt.id = richMenuId;
      const upload = { body: png, headers: { "content-type": "image/png" }, schema: replies.done, signal };
      await data.post(path`/v2/bot/richmenu/${richMenuId}/content`, upload);
      attempt.touchedDefault = input.set_default === true;
      if (input.set_default) await setDefaultMenu(api, richMenuId, signal);
    });
  } catch (error) {
    const unknown = error instanceof UpstreamError && error.outcomeUnknown;
    if (!attempt.id && !unknown) throw error;
    // Not under the call's signal: a cancelled call must clean up too.
    const undone = await withDeadline(undoMs, undefined, (signal) => undo(api, attempt, signal));
    const caution =
      unknown && attempt.touchedDefault && "Check with line_list_rich_menus that a default is still set.";
    const advice = [undone, caution, error instanceof ToolError && error.advice].filter(Boolean).join(" ");
    throw new UpstreamError(messageOf(error), { advice, cause: error });
  }
  return { rich_menu_id: attempt.id, name: attempt.name, is_default: input.set_default === true, png };
}
