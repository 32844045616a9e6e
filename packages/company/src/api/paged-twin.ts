// Generated APIs often apply their page size to /tickets/{id}/worklogs too, but offer paging only on /worklogs.
import { getOrInsert } from "@kumiki/core/internal";
import { ToolError } from "@kumiki/core/toolset";
import type { Contract } from "./contract/types.js";
import type { DescribedApi } from "./described-api.js";
import type { Operation } from "./description/operations.js";
import { controlsOf } from "./reply/paging/controls.js";

const NESTED_LIST = /\}(\/[^/{}]+)\/?$/;

const twins = new WeakMap<Contract, { twin: Operation | undefined }>();

function takesPaging(api: DescribedApi, operation: Operation): boolean {
  try {
    return controlsOf(api.contractOf(operation), {}, api.schemas).some(({ role }) => role !== undefined);
  } catch (error) {
    // A fault in another operation's description must not fail this call.
    if (error instanceof ToolError) return false;
    throw error;
  }
}

function findTwin(api: DescribedApi, operation: Operation): Operation | undefined {
  const [, list] = NESTED_LIST.exec(operation.path) ?? [];
  if (list === undefined || takesPaging(api, operation)) return undefined;
  const listsTheSame = ({ method, path }: Operation) =>
    method === "GET" && !path.includes("{") && path.replace(/\/$/, "").endsWith(list);
  return api.operations.find((other) => listsTheSame(other) && takesPaging(api, other));
}

/** For a list under a record that has no way to page, the operation that gives such rows page by page. */
export function pagedTwinOf(api: DescribedApi, operation: Operation): Operation | undefined {
  return getOrInsert(twins, api.contractOf(operation), () => ({ twin: findTwin(api, operation) })).twin;
}
