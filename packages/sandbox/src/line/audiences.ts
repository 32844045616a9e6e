import type { Reply } from "../reply.js";
import type { Account, Audience } from "./account.js";
import { accepted, checked, ok, refuse, type RouteRequest, type Routes } from "./route.js";
import { BODY_LIMITS } from "./rules/bodies.js";

const NO_AUDIENCE = refuse(400, "audience group not found");

const groupOf = ([audienceGroupId, { description, status, ids }]: [number, Audience]) => ({
  audienceGroupId,
  type: "UPLOAD",
  description,
  status,
  audienceCount: ids.size,
});

/** An audience is ready at once. A test that wants it otherwise changes its status. */
export function audienceRoutes({ audiences }: Account): Routes {
  let lastId = 4_389_303_728_990;

  function add(audience: Audience, { json }: RouteRequest): void {
    for (const { id } of json.audiences as { id: string }[]) audience.ids.add(id);
    audience.jobs.push({ jobStatus: "FINISHED" });
  }

  function create(request: RouteRequest): Reply {
    const description = String(request.json.description);
    const audience = { description, ids: new Set<string>(), status: "READY", jobs: [] };
    audiences.set(++lastId, audience);
    add(audience, request);
    return accepted({ audienceGroupId: lastId, type: "UPLOAD", description });
  }

  function extend(request: RouteRequest): Reply {
    const audience = audiences.get(Number(request.json.audienceGroupId));
    if (!audience) return NO_AUDIENCE;
    add(audience, request);
    return { status: 202 };
  }

  function list({ query }: RouteRequest): Reply {
    const [page, size] = [Number(query.get("page")), Number(query.get("size") ?? 20)];
    if (!(page >= 1 && size >= 1 && size <= 40))
      return refuse(400, "The value for the 'page' or 'size' parameter is invalid");
    const audienceGroups = [...audiences].slice((page - 1) * size, page * size).map(groupOf);
    return ok({
      audienceGroups,
      hasNextPage: page * size < audiences.size,
      totalCount: audiences.size,
      page,
      size,
    });
  }

  return {
    "POST /audienceGroup/upload": checked(BODY_LIMITS.createAudienceGroup, create),
    "PUT /audienceGroup/upload": checked(BODY_LIMITS.addAudienceToAudienceGroup, extend),
    "GET /audienceGroup/list": list,
    "GET /audienceGroup/{}": ({ ids: [id] }) => {
      const audience = audiences.get(Number(id));
      return audience
        ? ok({ audienceGroup: groupOf([Number(id), audience]), jobs: audience.jobs })
        : NO_AUDIENCE;
    },
    "DELETE /audienceGroup/{}": ({ ids: [id] }) =>
      audiences.delete(Number(id)) ? { status: 202 } : NO_AUDIENCE,
  };
}
