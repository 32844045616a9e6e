import type { Reply } from "../reply.js";
import { type Account, BOT, GROUP, USER_ID } from "./account.js";
import { NOT_FOUND, ok, refuse, type Routes } from "./route.js";

export function peopleRoutes(account: Account): Routes {
  function profile(userId = ""): Reply {
    if (!USER_ID.test(userId)) return refuse(400, "The value for the 'userId' parameter is invalid");
    const friend = account.friends.get(userId);
    return friend ? ok(friend) : NOT_FOUND;
  }

  function followers(query: URLSearchParams): Reply {
    if (!account.verified) return refuse(403, "Access to this API is not available for your account");
    const limit = Number(query.get("limit") ?? 300);
    if (!(limit >= 1 && limit <= 1000)) return refuse(400, "The value for the 'limit' parameter is invalid");
    const start = Number(/^page-(\d+)$/.exec(query.get("start") ?? "page-0")?.[1]);
    if (Number.isNaN(start)) return refuse(400, "Invalid start param");
    // LINE's pages can be short although more follow.
    const end = start + Math.ceil(limit * 0.9);
    const everyone = [...account.friends.keys()];
    return ok({ userIds: everyone.slice(start, end), ...(end < everyone.length && { next: `page-${end}` }) });
  }

  const inGroup = (id: string | undefined, reply: Reply) => (id === GROUP.groupId ? reply : NOT_FOUND);

  return {
    "GET /info": () => ok(BOT),
    "GET /profile/{}": ({ ids }) => profile(ids[0]),
    "GET /followers/ids": ({ query }) => followers(query),
    "GET /group/{}/summary": ({ ids }) =>
      inGroup(ids[0], ok({ groupId: GROUP.groupId, groupName: GROUP.groupName })),
    "GET /group/{}/members/count": ({ ids }) => inGroup(ids[0], ok({ count: GROUP.members })),
    "GET /group/{}/member/{}": ({ ids }) => inGroup(ids[0], profile(ids[1])),
  };
}
