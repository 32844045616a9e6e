// Clients bring the provider's own JWTs.
import { times } from "../../lib/sample-calls.js";
import type { Stage } from "../phase.js";
import { inTurn, type Trial } from "../trials.js";
import { encode, type Provider } from "./provider.js";
import { createVisitor, flood, printable } from "./visitor.js";

export function directTrials(app: string, provider: Provider, { random, share }: Stage): Trial[] {
  const { use } = createVisitor(app, provider.url);
  const claims = (seconds?: number) => provider.claimsFor(`${app}/mcp`, seconds);
  const using = (more: object, seconds?: number) => () =>
    use(provider.signed({ ...claims(seconds), ...more }));
  const groups = (count: number) => ({ groups: times(count, (index) => `group-${1000 + index}`) });

  /** The signature is over other content, or by no key at all. */
  function forged(): string {
    const [header = "", payload = "", signature = ""] = provider.signed(claims()).split(".");
    return random
      .pick([
        () => `${header}.${encode({ changed: random.value(claims()) })}.${signature}`,
        () =>
          `${encode(random.value({ alg: "ES256", kid: "1", typ: "JWT", crit: ["a"] }))}.${payload}.${signature}`,
        () => `${encode({ alg: "none" })}.${payload}.`,
        () => printable(random.text(`${header}.${payload}.`)),
      ])()
      .slice(0, 12_000);
  }
  const forgeries = times(share(20_000), forged);
  const odd = times(share(5000), () => provider.signed(random.value(claims())).slice(0, 12_000));

  async function withUnknownKeys() {
    const startedAt = Date.now();
    provider.requests.length = 0;
    const { text } = await flood(200, 200, (index) => use(provider.signed(claims(), `key ${index}`)));
    const isPaced = provider.requests.length <= 2 + (Date.now() - startedAt) / 1000;
    return { text: isPaced ? text : `${provider.requests.length} requests to the provider` };
  }

  async function whileDown() {
    provider.inject({ status: 500 });
    const attempts = inTurn(using({ jti: "down" }), () => use(provider.signed(claims(), "new")));
    return attempts().finally(provider.heal);
  }

  return [
    ["a token that expired 20 s ago", using({}, -20), /^200/],
    ["a token that expired 61 s ago", using({}, -61), /^401/],
    ["a token for another server", using({ aud: "another" }), /^401/],
    ["a token from outside the company", using({ email: "eve@elsewhere.invalid" }), /^403/],
    ["a token with 800 groups", using(groups(800)), /^200/],
    ["a token of 20 KB", using(groups(1200)), /^431/],
    [
      "damaged claims",
      () => flood(odd.length, 50, (index) => use(odd[index])),
      /^200×\d+( (401|403|429)×\d+)*$/,
    ],
    [
      "a flood of forged tokens",
      () => flood(forgeries.length, 200, (index) => use(forgeries[index])),
      /^401×\d+ 429×\d+$/,
    ],
    ["a flood of unknown keys", withUnknownKeys, /^((401|429)×\d+ ?)+$/],
    ["a good token from the same address", using({ jti: "after" }), /^200/],
    ["known and unknown keys while the provider is down", whileDown, /^200[^]*\n503/],
  ];
}
