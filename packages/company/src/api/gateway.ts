import { type Finding, lazy, type Preview, type Scope } from "@kumiki/core/toolset";
import { loadDescription } from "../openapi/load.js";
import type { Service } from "../service/service.js";
import { Catalog } from "./catalog.js";
import type { Focus } from "./describe/account.js";
import { authorize, type Call, type Connection, invoke, preview } from "./invoke.js";
import type { Question } from "./search/search.js";
import type { ApiSettings } from "./settings.js";

/** Everything that the tools do with a loaded description. */
export interface Gateway extends Connection {
  search: (question: Question, signal: AbortSignal) => Promise<object>;
  describe: (operation: string, focus: Focus) => Promise<string>;
  preview: (operation: string, call: Call) => Promise<Preview | undefined>;
  call: (operation: string, right: "read" | "write", call: Call, signal: AbortSignal) => Promise<unknown>;
  check: (signal: AbortSignal) => Promise<Finding[]>;
}

export async function openGateway(
  settings: ApiSettings,
  service: Service,
  scope: Scope,
  signal: AbortSignal,
): Promise<Gateway> {
  const catalog = new Catalog(
    await loadDescription(settings.spec, service, signal),
    settings,
    scope.readOnly,
  );
  const connection = { catalog, service, scope };
  const search = lazy(async () => new (await import("./search/search.js")).Search(catalog));

  function permitted(name: string, right: "read" | "write") {
    const operation = catalog.find(name);
    authorize(catalog, operation, right);
    return operation;
  }

  return {
    ...connection,
    search: async (question, callSignal) => (await search.get(callSignal)).answer(question),
    describe: async (name, focus) =>
      (await import("./describe/account.js")).describeOperation(catalog, catalog.find(name), focus),
    preview: (name, call) => preview(connection, permitted(name, "write"), call),
    call: (name, right, call, callSignal) => invoke(connection, permitted(name, right), call, callSignal),
    check: async (callSignal) => (await import("./doctor.js")).examine(connection, callSignal),
  };
}

export type Open = (signal: AbortSignal) => Promise<Gateway>;
