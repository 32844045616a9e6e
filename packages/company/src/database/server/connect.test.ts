import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../test/suite.js";

const SECRET = "hunter2-in-clear";
const bytes = (text) => Buffer.from(text, "latin1");

const postgresMessage = (type, body) => bytes(`${type}\0\0\0${String.fromCharCode(body.length + 4)}${body}`);
const postgresRequest = (code, rest = "") =>
  postgresMessage("R", `\0\0\0${String.fromCharCode(code)}${rest}`);
const mysqlPacket = (sequence, body) =>
  Buffer.concat([Buffer.from([body.length, 0, 0, sequence]), bytes(body)]);

/** What each server says at first, and then in answer to each message. None of them offers TLS. */
const postgres = (request) => (message) =>
  message?.length === 8 ? bytes("N") : message?.[0] === 0 && request;
const mysql = (plugin) => (message) =>
  message
    ? message[3] === 1 && mysqlPacket(2, "\xfemysql_clear_password\0")
    : mysqlPacket(
        0,
        `\n8.4.0\0\x01\0\0\0saltsalt\0\x0f\xa2\xff\x02\0\x08\0\x15${"\0".repeat(10)}saltsaltsalt\0${plugin}\0`,
      );

async function signIn(scheme, answer, query) {
  let received = "";
  const server = createServer((socket) => {
    socket.on("error", () => {}).write(answer() || "");
    socket.on("data", (message) => {
      received += message.toString("latin1");
      const reply = answer(message);
      if (reply) socket.write(reply);
      else socket.end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const kumiki = await connect(`${scheme}://me:${SECRET}@127.0.0.1:${server.address().port}/shop${query}`);
  return { refusal: await kumiki.refusal("SELECT 1"), received };
}

test.each([
  ["postgres", postgres(postgresRequest(3))],
  ["mysql", mysql("mysql_native_password")],
  ["mysql", mysql("mysql_clear_password")],
])("a %s server without TLS gets a password in clear only with sslmode=disable", async (scheme, answer) => {
  const { refusal, received } = await signIn(scheme, answer, "");
  expect(refusal).toMatch(/in clear text.*sslmode=disable/s);
  expect(received).not.toContain(SECRET);
  expect((await signIn(scheme, answer, "?sslmode=disable")).received).toContain(SECRET);
});

test.each([
  ["a plain password", postgresRequest(3)],
  ["MD5", postgresRequest(5, "salt")],
  ["SCRAM without binding", postgresRequest(10, "SCRAM-SHA-256\0\0")],
  ["nothing", Buffer.concat([postgresRequest(0), postgresMessage("Z", "I")])],
])("channel_binding=require hangs up on a server that asks for %s", async (_name, request) => {
  const { refusal, received } = await signIn(
    "postgres",
    postgres(request),
    "?sslmode=disable&channel_binding=require",
  );
  expect(refusal).toContain("SCRAM bound to TLS");
  expect(received).not.toMatch(/hunter2|md5|SCRAM|SELECT/);
});
