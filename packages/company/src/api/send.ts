import { type CallContext, type HttpReply } from "@kumiki/core/toolset";
import { assertOnlyQueries } from "./access/graphql-guard.js";
import type { Service, ServiceRequest } from "../service/service.js";

/** A request that has passed every rule. */
export interface Outgoing extends ServiceRequest {
  /** The target with each fixed path value left as its variable, for previews. */
  shownTarget: string;
  /** Whether it goes to a GraphQL endpoint. */
  isGraphql: boolean;
  /** What the caller should know about this request, whatever its reply. */
  warnings: string[];
}

/** Every request to the API leaves from here, on behalf of the call that `context` belongs to. */
export async function send<Value>(
  service: Service,
  outgoing: Outgoing,
  context: CallContext,
  read: (reply: HttpReply) => Promise<Value>,
): Promise<Value> {
  if (outgoing.kind === "read") await assertOnlyQueries(outgoing, outgoing.isGraphql);
  return service.as(context).send(outgoing, read);
}
