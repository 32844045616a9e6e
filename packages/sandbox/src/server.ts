import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { applyFault, type Fault } from "./faults.js";
import { type Reply, writeReply } from "./reply.js";

const REQUESTS_KEPT = 2000;

/** A request that a stand-in received. */
export interface SandboxRequest {
  /** Such as `GET`. */
  method: string;
  /** The path and query exactly as they arrived. */
  target: string;
  /** The path, without the query. */
  path: string;
  /** The query parameters. */
  query: URLSearchParams;
  /** The headers, by lower-case name. */
  headers: IncomingHttpHeaders;
  /** The whole body. */
  body: Buffer;
}

/** Answers the requests of a stand-in. */
export type Service = (request: SandboxRequest) => Reply | Promise<Reply>;

/** An HTTP server on loopback that records requests and fails on demand. */
export interface SandboxServer {
  /** The origin, such as `http://127.0.0.1:40123`. */
  url: string;
  /** The latest requests, oldest first. */
  requests: SandboxRequest[];
  /** Fails the next `times` requests, or all of them until `heal`. A function chooses for each request. */
  inject: (fault: Fault | ((request: SandboxRequest) => Fault | undefined), times?: number) => void;
  /** Stops failing. */
  heal: () => void;
  /** Drops every connection, refuses new ones for `downMs`, and comes back on the same port. */
  restart: (downMs: number) => Promise<void>;
  /** Stops the server. */
  close: () => Promise<void>;
}

/** A stand-in for one service, with the variables that point its toolset at it. */
export interface Sandbox extends SandboxServer {
  /** The variables that point the service's toolset at this stand-in. */
  env: Record<string, string>;
}

/** Serves `service` on loopback, recording requests and failing on demand. */
export async function startServer(service: Service, port = 0): Promise<SandboxServer> {
  const requests: SandboxRequest[] = [];
  let choose: (request: SandboxRequest) => Fault | undefined = () => undefined;
  let faultsLeft = 0;

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = "GET", url: target = "/", headers } = incoming;
    const [, path = "", search] = /^([^?]*)\??(.*)$/s.exec(target) ?? [];
    const request = {
      method,
      target,
      path,
      query: new URLSearchParams(search),
      headers,
      body: await buffer(incoming),
    };
    if (requests.push(request) > REQUESTS_KEPT) requests.shift();

    const fault = faultsLeft > 0 ? choose(request) : undefined;
    if (!fault) return writeReply(response, await service(request));
    faultsLeft--;
    await applyFault(fault, response, () => service(request));
  }

  const server = createServer((incoming, response) => {
    answer(incoming, response).catch((error: unknown) => {
      writeReply(response, { status: 500, json: { message: `The sandbox failed: ${String(error)}` } });
    });
  });
  const listen = (on: number) => once(server.listen(on, "127.0.0.1"), "listening");
  await listen(port);
  const bound = (server.address() as AddressInfo).port;

  async function close(): Promise<void> {
    const closed = once(server.close(), "close");
    server.closeAllConnections();
    await closed;
  }

  /** While the port is free, the system may lend it to an outgoing connection. */
  async function comeBack(afterMs: number): Promise<void> {
    await sleep(afterMs);
    await listen(bound).catch(() => comeBack(100));
  }

  return {
    url: `http://127.0.0.1:${bound}`,
    requests,
    inject(fault, times = Number.POSITIVE_INFINITY) {
      choose = typeof fault === "function" ? fault : () => fault;
      faultsLeft = times;
    },
    heal: () => void (faultsLeft = 0),
    restart: (downMs) => close().then(() => comeBack(downMs)),
    close,
  };
}

/** A loopback port that is free just now, for a program that cannot choose its own. */
export async function freePort(): Promise<number> {
  const probe = await startServer(() => ({}));
  await probe.close();
  return Number(new URL(probe.url).port);
}
