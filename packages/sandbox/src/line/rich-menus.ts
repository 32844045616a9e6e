import { randomBytes } from "node:crypto";
import type { Reply } from "../reply.js";
import type { Account, RichMenu } from "./account.js";
import { accepted, checked, NOT_FOUND, ok, refuse, type RouteRequest, type Routes } from "./route.js";
import { BODY_LIMITS, richMenuBody } from "./rules/bodies.js";

function fitsMenu(png: Buffer, { definition }: RichMenu): boolean {
  if (png.length < 24 || png.toString("latin1", 1, 4) !== "PNG") return false;
  const { width, height } = definition.size as { width: number; height: number };
  return png.readUInt32BE(16) === width && png.readUInt32BE(20) === height && width / height >= 1.45;
}

function upload(menu: RichMenu, { headers, body }: RouteRequest): Reply {
  const type = headers["content-type"];
  if (type !== "image/png" && type !== "image/jpeg") return refuse(415, "Unsupported Media Type");
  if (menu.image) return refuse(400, "An image has already been uploaded to the richmenu");
  if (body.length > 1_000_000) return refuse(413, "Request Entity Too Large");
  if (type === "image/png" && !fitsMenu(body, menu)) {
    return refuse(400, "The image size is not allowed for richmenu");
  }
  menu.image = body;
  return ok();
}

export function richMenuRoutes(account: Account): Routes {
  const { richMenus } = account;

  const withMenu =
    (handle: (menu: RichMenu, request: RouteRequest, id: string) => Reply) => (request: RouteRequest) => {
      const [id = ""] = request.ids;
      const menu = richMenus.get(id);
      return menu ? handle(menu, request, id) : NOT_FOUND;
    };

  function create({ json }: RouteRequest): Reply {
    const richMenuId = `richmenu-${randomBytes(16).toString("hex")}`;
    richMenus.set(richMenuId, { definition: { richMenuId, ...json } });
    return ok({ richMenuId });
  }

  function setDefault(id: string | undefined): Reply {
    account.defaultRichMenu = id;
    return ok();
  }

  function link({ json }: RouteRequest): Reply {
    const id = json.richMenuId as string | undefined;
    if (id && !richMenus.has(id)) return NOT_FOUND;
    if (id && !richMenus.get(id)?.image)
      return refuse(400, "must upload richmenu image before applying it to user");
    for (const user of json.userIds as string[]) {
      if (!id) account.linkedMenus.delete(user);
      else if (account.friends.has(user)) account.linkedMenus.set(user, id);
    }
    return accepted();
  }

  return {
    "POST /richmenu/bulk/link": checked(BODY_LIMITS.linkRichMenuIdToUsers, link),
    "POST /richmenu/bulk/unlink": checked(BODY_LIMITS.unlinkRichMenuIdFromUsers, link),
    "GET /richmenu/list": () => ok({ richmenus: [...richMenus.values()].map((menu) => menu.definition) }),
    "POST /richmenu/validate": checked(richMenuBody, () => ok()),
    "POST /richmenu": checked(richMenuBody, create),
    "GET /richmenu/{}": withMenu((menu) => ok(menu.definition)),
    "POST /richmenu/{}/content": withMenu(upload),
    "DELETE /richmenu/{}": withMenu((_menu, _request, id) => {
      richMenus.delete(id);
      return account.defaultRichMenu === id ? setDefault(undefined) : ok();
    }),
    "POST /user/all/richmenu/{}": withMenu((menu, _request, id) =>
      menu.image ? setDefault(id) : refuse(400, "must upload richmenu image before applying it to user"),
    ),
    "DELETE /user/all/richmenu": () => (account.defaultRichMenu === "console" ? ok() : setDefault(undefined)),
    "GET /user/all/richmenu": () => {
      const richMenuId = account.defaultRichMenu;
      if (richMenuId === "console") return refuse(403, "the richmenu is owned by another channel");
      return richMenuId ? ok({ richMenuId }) : refuse(404, "no default richmenu");
    },
  };
}
