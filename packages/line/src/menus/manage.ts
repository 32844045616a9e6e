import { type HttpClient, path, RESULT_BUDGET, takeFitting } from "@kumiki/core/toolset";
import { adviseOn, hasStatus } from "../api.js";
import * as replies from "../replies.js";

const DEFAULT_MENU = "/v2/bot/user/all/richmenu";
const NO_SUCH_MENU = "line_list_rich_menus gives the IDs. Menus made in LINE's web console have none.";

/** Repeating these changes nothing more, so they are retried like a write with a key. */
const repeatable = (signal: AbortSignal) => ({ kind: "keyed-write", schema: replies.done, signal }) as const;

export async function allMenus(api: HttpClient, signal: AbortSignal) {
  const { richmenus } = await api.get("/v2/bot/richmenu/list", { schema: replies.richMenus, signal });
  return richmenus.map(({ richMenuId, name, chatBarText, areas }) => ({
    rich_menu_id: richMenuId,
    name,
    chat_bar_text: chatBarText,
    actions: areas.map(({ action }) => action),
  }));
}

async function defaultMenu(api: HttpClient, signal: AbortSignal): Promise<string> {
  try {
    return (await api.get(DEFAULT_MENU, { schema: replies.richMenuId, signal })).richMenuId;
  } catch (error) {
    if (hasStatus(error, 404)) return "none";
    if (hasStatus(error, 403)) return "one set in LINE's web console";
    throw error;
  }
}

export async function listMenus(api: HttpClient, offset: number, signal: AbortSignal) {
  const [menus, current] = await Promise.all([allMenus(api, signal), defaultMenu(api, signal)]);
  const rest = menus.slice(offset);
  // A menu too large to fit is still given, for core to cut, or the list could never move past it.
  const page = rest.slice(0, Math.max(1, takeFitting(rest, RESULT_BUDGET - 200).length));
  return {
    default: current,
    total: menus.length,
    ...(page.length < rest.length && { next_offset: offset + page.length }),
    rich_menus: page,
  };
}

/** Shows a person which menu an ID means. */
export async function describeMenu(api: HttpClient, id: string, signal: AbortSignal) {
  const menu = (await allMenus(api, signal)).find(({ rich_menu_id }) => rich_menu_id === id);
  return menu ?? { rich_menu_id: id, warning: "LINE lists no menu with this ID." };
}

export const setDefaultMenu = (api: HttpClient, id: string, signal: AbortSignal) =>
  api.post(DEFAULT_MENU + path`/${id}`, repeatable(signal)).catch(adviseOn(404, NO_SUCH_MENU));

export const clearDefaultMenu = (api: HttpClient, signal: AbortSignal) =>
  api.delete(DEFAULT_MENU, repeatable(signal));

export async function deleteMenu(api: HttpClient, id: string, signal: AbortSignal): Promise<void> {
  await api.delete(path`/v2/bot/richmenu/${id}`, repeatable(signal)).catch((error: unknown) => {
    // Not found after a lost reply means that the earlier attempt worked.
    if (!(hasStatus(error, 404) && error.outcomeUnknown)) adviseOn(404, NO_SUCH_MENU)(error);
  });
}
