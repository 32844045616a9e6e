// An MCP client with its person's browser. It reaches the app and the provider, and follows no other redirect.
import { createHash } from "node:crypto";
import { request } from "undici";
import { throughput } from "../../harness.js";
import { count, inspect, patiently } from "../tally.js";

const VERIFIER = "a-verifier-that-has-at-least-forty-three-characters";
/** Nothing connects to it. */
const REDIRECT_URI = "http://127.0.0.1:1/back";
export const REGISTRATION = {
  client_name: "App",
  redirect_uris: [REDIRECT_URI],
  token_endpoint_auth_method: "none",
};

export type Fields = Record<string, string>;

export interface Visit {
  url: string;
  body?: string | undefined;
  headers: Fields;
}

export interface Page {
  status: number;
  /** The status, where it leads, and the body. */
  text: string;
  location: string;
  json: Fields;
}

const form = (fields: Fields) => new URLSearchParams(fields).toString();

/** `alter` may change each request to the app before it is sent. */
export function createVisitor(app: string, provider: string, alter = (visit: Visit) => visit) {
  const cookies = new Map<string, string>();

  async function open(given: string, content?: string, more: Fields = {}): Promise<Page> {
    const cookie = [...cookies.values()].join("; ");
    const visit = {
      url: given,
      body: content,
      headers: { cookie, "content-type": "application/x-www-form-urlencoded", ...more },
    };
    const { url, body, headers } = given.startsWith(`${app}/`) ? alter(visit) : visit;
    if (![app, provider].some((origin) => url.startsWith(`${origin}/`)))
      return { status: 0, text: `It leads to ${url}`, location: "", json: {} };

    const cause = () => JSON.stringify({ url, body, headers });
    const reply = await patiently(
      request(url, { method: body === undefined ? "GET" : "POST", body, headers }),
      cause,
    );
    if (!reply) throw new Error("The app does not answer.");
    for (const line of [reply.headers["set-cookie"] ?? []].flat())
      cookies.set(line.replace(/=.*/, ""), line.replace(/;.*/, ""));
    const [status, location, answer] = [
      reply.statusCode,
      String(reply.headers.location ?? ""),
      await reply.body.text(),
    ];
    const text = `${status} ${location} ${answer}`;
    inspect(text, cause);
    if (status === 500 || text.includes("server_error"))
      count("unexpected failures", `${text.slice(0, 200)} ← ${cause()}`);
    return { status, text, location, json: answer.startsWith("{") ? (JSON.parse(answer) as Fields) : {} };
  }

  const token = (fields: Fields) => open(`${app}/oauth/token`, form(fields));
  const challenge = createHash("sha256").update(VERIFIER).digest("base64url");

  const begin = (client_id: string, state = "a") =>
    open(
      `${app}/oauth/authorize?${form({ response_type: "code", client_id, redirect_uri: REDIRECT_URI, code_challenge: challenge, code_challenge_method: "S256", state })}`,
    );

  /** Consents, goes to the provider and back, and gives the page that leads to the client. */
  async function consent({ location }: Page): Promise<Page> {
    await open(location, undefined, { "accept-language": "ja, en;q=0.5" });
    let page = await open(location, "decision=allow");
    while (page.location && !page.location.startsWith(REDIRECT_URI)) page = await open(page.location);
    return page;
  }

  const redeem = (client_id: string, { location }: Page) =>
    token({
      grant_type: "authorization_code",
      client_id,
      code: /[?&]code=([^&]*)/.exec(location)?.[1] ?? "",
      redirect_uri: REDIRECT_URI,
      code_verifier: VERIFIER,
    });

  return {
    open,
    begin,
    consent,
    redeem,
    register: (body: unknown = REGISTRATION) =>
      open(`${app}/oauth/register`, JSON.stringify(body), { "content-type": "application/json" }),
    signIn: async (client: string) => redeem(client, await consent(await begin(client))),
    refresh: (client_id: string, { json: { refresh_token = "" } }: Page) =>
      token({ grant_type: "refresh_token", client_id, refresh_token }),
    revoke: (client_id: string, { json: { refresh_token = "" } }: Page) =>
      open(`${app}/oauth/revoke`, form({ client_id, token: refresh_token })),
    /** Asks for the tools, which only someone who is signed in may. */
    use: (bearer = "") =>
      open(`${app}/mcp`, '{"jsonrpc":"2.0","id":1,"method":"tools/list"}', {
        authorization: `Bearer ${bearer}`,
        accept: "application/json, text/event-stream",
        "content-type": "application/json",
      }),
  };
}

/** Keeps `senders` requests going, and gives each status with how often it came, as in `401×15 429×985`. */
export async function flood(total: number, senders: number, send: (index: number) => Promise<Page>) {
  const counts = new Map<number, number>();
  await throughput(total, senders, async (index) => {
    const { status } = await send(index);
    counts.set(status, (counts.get(status) ?? 0) + 1);
  });
  return {
    text: [...counts]
      .map((pair) => pair.join("×"))
      .sort()
      .join(" "),
  };
}

/** What a header may hold. */
export const printable = (text: string): string => text.replace(/[^ -~]/g, "").slice(0, 6000);
