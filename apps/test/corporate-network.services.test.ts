import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer as createProxy } from "node:http";
import { createServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runApp, tempFolder } from "./run-app.js";

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

/** A service under a private certificate, and a proxy that leads every tunnel to it. */
async function startNetwork() {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(tempFolder(), name));
  const names = "subjectAltName=DNS:hr.corp.test,IP:127.0.0.1";
  const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=corp -addext ${names}`.split(" ");
  execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "ignore" });
  const port = await listen(
    createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (_request, reply) =>
      reply.end('{"via":"tls"}'),
    ),
  );

  const seen = [];
  const proxy = createProxy(({ url }, reply) => (seen.push(url), reply.end('{"via":"proxy"}'))).on(
    "connect",
    ({ url, headers }, socket) => {
      seen.push(`${url} ${atob(headers["proxy-authorization"].slice(6))}`);
      socket.on("error", () => {}).write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(socket);
    },
  );
  const proxyUrl = `http://me:p%40ss@127.0.0.1:${await listen(proxy)}`;
  const lookUp = (INTERNAL_API_URL, env = {}) =>
    runApp("company", ["call", "get-employee-info", '{"employeeId":"1"}'], {
      INTERNAL_API_URL,
      HTTPS_PROXY: proxyUrl,
      HTTP_PROXY: proxyUrl,
      ...env,
    });
  return { port, seen, lookUp, trusted: { NODE_EXTRA_CA_CERTS: cert } };
}

test("goes through the proxy, and trusts a private CA only when told to", async () => {
  const { seen, lookUp, trusted } = await startNetwork();
  expect((await lookUp("https://hr.corp.test", trusted)).stdout).toContain('"via": "tls"');
  expect((await lookUp("http://hr.corp.test")).stdout).toContain('"via": "proxy"');
  expect(seen).toEqual(["hr.corp.test:443 me:p@ss", "http://hr.corp.test/employees/1"]);
  expect((await lookUp("https://hr.corp.test")).stderr).toContain("NODE_EXTRA_CA_CERTS");
});

test("loopback never goes through the proxy", async () => {
  const { port, seen, lookUp, trusted } = await startNetwork();
  expect((await lookUp(`https://127.0.0.1:${port}`, trusted)).stdout).toContain('"via": "tls"');
  expect(seen).toEqual([]);
});
