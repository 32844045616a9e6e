import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import type { Caller } from "../define/context.js";
import type { Tool } from "../define/tool.js";
import type { Finding, Toolset } from "../define/toolset.js";
import type { Environment } from "../environment.js";
import { runCheck } from "../runtime/check.js";
import { configsOf } from "../runtime/instance.js";
import { createRuntime } from "../runtime/runtime.js";
import { checkServerOptions, createServices, type ServerOptions } from "../runtime/services.js";
import { type AnyTools, type ClientOptions, connectClient, type ConnectedClient } from "./connect-client.js";
import { principalOfCaller } from "./host-auth.js";
import { createServerV1 } from "./server-v1.js";

/** The options of `createTestClient`. */
export interface TestClientOptions extends ClientOptions, ServerOptions {
  /** The only variables that the toolsets see, so that a test never picks up a real credential. */
  env?: Environment;
  /** Who is calling. The default is the local user. */
  caller?: Pick<Caller, "name"> & Partial<Caller>;
}

/** What `createTestClient` gives. It is typed by the tools, so a wrong name or argument does not compile. */
export interface TestClient<Tools extends Tool = AnyTools> extends ConnectedClient<Tools> {
  /** Runs the toolsets' checks, as the `doctor` command does. */
  doctor: () => Promise<Finding[]>;
  /** Hands a request to the webhook at its path. */
  webhook: (request: Request) => Promise<Response>;
}

/** The tools of a toolset, or of a list of them. */
export type ToolsOf<Given> = Given extends readonly (infer Each)[]
  ? Each extends Toolset<infer Tools>
    ? Tools
    : never
  : Given extends Toolset<infer Tools>
    ? Tools
    : never;

/** Serves toolsets in this process, through the whole pipeline, to a real MCP client. */
export async function createTestClient<const Given extends Toolset | readonly Toolset[]>(
  toolsets: Given,
  options: TestClientOptions = {},
): Promise<TestClient<ToolsOf<Given>>> {
  checkServerOptions("createTestClient", options, ["env", "caller", "elicit"]);
  const { env = {}, caller } = options;
  const info = { name: "kumiki-test", version: "0.0.0" };
  const services = createServices(env, options);
  const runtime = await createRuntime(info.name, configsOf([toolsets].flat() as Toolset[], env), services);
  const principal = caller && principalOfCaller(caller);
  const [clientSide, serverSide] = InMemoryTransport.createLinkedPair();
  await createServerV1(info, runtime, () => principal).connect(serverSide);
  const connected = await connectClient<ToolsOf<Given>>(clientSide, options);

  return {
    ...connected,
    doctor: async () =>
      (await Promise.all(runtime.instances.map(({ parts }) => runCheck(parts.check, services)))).flat(),
    async webhook(request) {
      const webhooks = runtime.instances.flatMap(({ parts }) => parts.webhooks ?? []);
      const webhook = webhooks.find(({ path }) => path === new URL(request.url).pathname);
      return webhook ? webhook.receive(request) : new Response(null, { status: 404 });
    },
    async close() {
      await connected.close();
      await runtime.close();
    },
  };
}
