import { type AuthInfo, createMcpHandler } from "@modelcontextprotocol/server";
import type { Caller } from "../pipeline/client-link.js";
import type { View } from "../runtime/catalog.js";
import type { Runtime } from "../runtime/runtime.js";
import type { Identity } from "./identity.js";
import { createSecondServer } from "./second-server.js";

interface Admission extends Record<string, unknown> {
  caller: Caller;
  view: View;
}

/** Stateless Streamable HTTP in both protocol generations, for requests that have passed the gate. */
export function createMcpEndpoint(identity: Identity, runtime: Runtime) {
  const handler = createMcpHandler(({ authInfo }) => {
    const { view, caller } = authInfo?.extra as Admission;
    return createSecondServer(identity, runtime, view, caller);
  });

  return {
    answer(request: Request, parsedBody: unknown, admission: Admission): Promise<Response> {
      // The caller's token stops at the gate, so nothing behind it could pass it upstream.
      const authInfo: AuthInfo = { token: "", clientId: admission.caller.id, scopes: [], extra: admission };
      return handler.fetch(request, { parsedBody, authInfo });
    },
    close: () => handler.close(),
  };
}
