// Clients register and sign in at the front. The limits are those of docs/sign-in.md.
import { times } from "../../lib/sample-calls.js";
import type { Random } from "../mutate.js";
import type { Stage } from "../phase.js";
import type { Subject } from "../subject.js";
import { DAY, inTurn, MINUTE, type Trial } from "../trials.js";
import type { Provider } from "./provider.js";
import { createVisitor, flood, type Page, printable, REGISTRATION, type Visit } from "./visitor.js";

const SIGNED_IN = /^200.*access_token/;

/** Changes a request's query, body or one header. The origin stays, and so does a bearer token. */
function damage({ pick, text }: Random, { url, body, headers }: Visit): Visit {
  const [path, query = ""] = url.split("?");
  const header = pick(["cookie", "content-type", "accept-language", "authorization", "origin"]);
  return pick([
    () => ({ url: `${path}?${printable(text(query))}`, body, headers }),
    () => ({ url, body: body && text(body).slice(0, 20_000), headers }),
    () => ({
      url,
      body,
      headers: { ...headers, [header]: printable(text(headers[header] ?? "Basic YTpi")) },
    }),
  ])();
}

export async function frontTrials(
  app: string,
  provider: Provider,
  subject: Subject,
  stage: Stage,
): Promise<Trial[]> {
  const { random, share } = stage;
  const stranger = () => createVisitor(app, provider.url);
  const { register, begin, consent, redeem, signIn, refresh, use } = stranger();
  const client = (await register()).json.client_id ?? "";

  const redirects = (count: number, bytes: number) => () => {
    const uris = times(count, (index) => `app:/${index}`);
    const padding = "a".repeat(bytes - JSON.stringify(uris).length);
    return register({ ...REGISTRATION, redirect_uris: uris.with(0, `app:/0${padding}`) });
  };
  /** Moves the app's clock on between two steps. */
  const after =
    (ms: number, first: () => Promise<Page>, second: (page: Page) => Promise<Page>) => async () => {
      const page = await first();
      await subject.skipTime(ms);
      return second(page);
    };
  const begun = () => begin(client);
  const signedIn = () => signIn(client);
  const finish = async (page: Page) => redeem(client, await consent(page));
  const useToken = ({ json }: Page) => use(json.access_token);
  const renew = (page: Page) => refresh(client, page);

  async function codeTwentyTimes() {
    const page = await consent(await begun());
    return flood(20, 20, () => redeem(client, page));
  }

  async function replayedRefresh() {
    const first = await signedIn();
    const second = await renew(first);
    return inTurn(
      () => renew(first),
      () => renew(second),
    )();
  }

  /** Rates are counted by the minute, and even a slow machine reaches the limit in one of a few. */
  async function endlessRefreshes() {
    let [page, count] = [await signedIn(), 0];
    for (; page.status === 200 && count < 100; count++) page = await renew(page);
    return { text: `${count > 20 ? "Over 20" : count}, then ${page.text}` };
  }

  /** Each unfinished sign-in takes two records. */
  const amid = (others: number) => async () => {
    const page = await begun();
    return inTurn(
      () => flood(others, 20, () => stranger().begin(client, "a".repeat(3000))),
      () => consent(page),
    )();
  };

  async function damagedSignIn(): Promise<Page> {
    const visitor = createVisitor(app, provider.url, (visit) =>
      random.oneIn(5) ? damage(random, visit) : visit,
    );
    const id = (await visitor.register()).json.client_id ?? client;
    const page = await visitor.refresh(id, await visitor.signIn(id));
    await visitor.revoke(id, page);
    return page;
  }

  async function withDamagedProvider() {
    // Its metadata stays sound, since damage there could name another host.
    provider.inject(({ path }) =>
      /token|userinfo/.test(path) && random.oneIn(3)
        ? { alter: ({ json }) => ({ json: random.value(json) }) }
        : undefined,
    );
    return flood(share(300), 1, async () => useToken(await renew(await signedIn()))).finally(provider.heal);
  }

  return [
    ["10 redirect URIs of 800 bytes", redirects(10, 800), /^201/],
    ["11 redirect URIs", redirects(11, 200), /^400.*invalid_redirect_uri/],
    ["redirect URIs of 801 bytes", redirects(10, 801), /^400.*800 bytes/],
    ["a registration of 17 KB", () => register({ ...REGISTRATION, more: "a".repeat(17_000) }), /^413/],
    ["a query of 5 KB", () => begin(client, "a".repeat(5000)), /^414/],
    ["a flood of registrations", () => flood(share(20_000), 50, () => register()), /^201×\d+$/],
    ["one code, 20 times at once", codeTwentyTimes, /^(200×1 400×19|400×20)$/],
    ["a refresh token that comes again", replayedRefresh, /^400.*\n400/],
    ["endless refreshes", endlessRefreshes, /^Over 20, then 429/],
    ["damaged requests", () => flood(share(300), 1, damagedSignIn), /^200×/],
    ["damaged replies from the provider", withDamagedProvider, /^200×/],
    [
      "a flood of guessed tokens",
      () => flood(share(10_000), 200, (index) => use(String(index).padEnd(43, "a"))),
      /^401×\d+ 429×\d+$/,
    ],
    ["a sign-in amid unfinished ones", amid(share(4990)), /^303×\d+\n303 \S+code=/],
    ...(stage.isShort
      ? []
      : [["a sign-in amid over 10,000 records", amid(15_000), /^303×\d+\n400/] satisfies Trial]),
    ["a sign-in of 13 minutes", after(13 * MINUTE, begun, finish), SIGNED_IN],
    ["a sign-in of 15 minutes", after(15 * MINUTE, begun, consent), /^400.*expired/s],
    ["a token of 58 minutes", after(58 * MINUTE, signedIn, useToken), /^200/],
    ["a token of an hour", after(60 * MINUTE, signedIn, useToken), /^401/],
    ["a refresh after 29 days", after(29 * DAY, signedIn, renew), SIGNED_IN],
    ["a refresh after 30 days", after(30 * DAY, signedIn, renew), /^400.*invalid_grant/],
  ];
}
