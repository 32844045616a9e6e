import { once } from "node:events";
import { cpSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { installPeer } from "./outside.js";
import type { Launch } from "./stdio-server.js";

const PACKAGES = {
  plain: ["@modelcontextprotocol/sdk@1.32.3", "zod@4.6.7"],
  fastmcp: ["fastmcp@4.20.16", "zod@4.6.7"],
};

/** One of the servers in baselines/, beside its own copy of its packages. */
export function baseline(
  name: keyof typeof PACKAGES,
  env: Record<string, string>,
  args: string[] = [],
): Launch {
  const folder = installPeer(PACKAGES[name]);
  cpSync(new URL("../baselines", import.meta.url), folder, { recursive: true });
  return { args: [join(folder, `${name}.js`), ...args], env };
}

const EMPLOYEE = JSON.stringify({
  id: "EMP-1234",
  name: "組木 太郎",
  department: "開発部",
  email: "taro@example.com",
});
const REPLY = `HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: ${Buffer.byteLength(EMPLOYEE)}\r\n\r\n${EMPLOYEE}`;

/** A directory that costs next to nothing, since it shares the cores with the server being measured. */
export async function startUpstream() {
  const server = createServer({ noDelay: true }, (socket) =>
    socket.on("data", () => socket.write(REPLY)).on("error", () => {}),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    env: { INTERNAL_API_URL: url, INTERNAL_API_TOKEN: "benchmark-token-0123456789" },
    close: () => server.close(),
  };
}
