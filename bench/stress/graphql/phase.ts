import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { SandboxServer } from "@kumiki/sandbox";
import { times } from "../../lib/sample-calls.js";
import { type Client, connect } from "../clients.js";
import type { Phase, Stage } from "../phase.js";
import { count } from "../tally.js";
import { createTrials, MB } from "../trials.js";
import { describing, queryTrials, replyTrials } from "./limits.js";
import { largeSdl, SDL, startUpstream } from "./upstream.js";

/** The server, and the children that parse a large reply and keep a table. */
const CAP_MB = 1800;

const PAGES = "query Pages { employees(first: 20) { nodes { id name p: password } totalCount } }";
const QUERIES = [
  PAGES,
  `query A($f: Filter, $skip: Boolean = false) { employees(filter: $f, orderBy: NAME_ASC, where: {a: ["b", 1.5]}) { nodes { ...B } } }
  fragment B on Employee { id boss @skip(if: $skip) { name } } # 社員`,
  `{ find(q: """name:"a" """) { __typename ... on Employee { reports { nodes { id } } } } }`,
];
/** None of these may reach the server, however it is damaged. */
const FORBIDDEN = [
  "{ me { pay: salary } }",
  "{ me { id } } mutation { payBonus }",
  "{ employees(orderBy: SALARY_DESC) { totalCount } }",
];
const HAS_FORBIDDEN = /^mutation\b|^\s+(\w+: )?salary$|orderBy: SALARY_DESC\b/m;

async function fuzzQueries({ call }: Client, upstream: SandboxServer, { random, share }: Stage) {
  upstream.inject(({ body }) => {
    const { query } = JSON.parse(String(body)) as { query: string };
    if (HAS_FORBIDDEN.test(query)) count("broken promises", `It sent ${query}`);
    return undefined;
  });
  for (let turn = 0; turn < share(5000); turn++) {
    const good = random.pick([...QUERIES, ...FORBIDDEN]);
    const variables = good.includes("$f") ? { f: random.value({ or: [{ name: "a" }] }) } : undefined;
    await call("query-graphql", {
      query: variables && random.oneIn(2) ? good : random.text(good),
      variables,
    });
  }
  upstream.inject({ alter: ({ json }) => ({ json: random.value(json) }) });
  for (let turn = 0; turn < share(1500); turn++)
    await call("query-graphql", { query: PAGES, saveAs: random.oneIn(10) ? "damaged" : undefined });
  upstream.heal();
}

export const graphql: Phase = async (stage) => {
  const { folder, random, isShort, share } = stage;
  const upstream = await startUpstream();
  const trials = createTrials(stage, CAP_MB);

  function schemaFile(name: string, text: string, size?: number) {
    writeFileSync(join(folder, name), text);
    if (size) truncateSync(join(folder, name), size);
    return { url: upstream.url, schema: name };
  }
  const [sdlMb, introspectionMb] = isShort ? [2, 4] : [7.9, 31];
  const damaged = times(share(300), (index) => `damaged${index}`);
  const others = {
    file: schemaFile("large.graphql", largeSdl(sdlMb)),
    fetched: { url: `${upstream.url}/${introspectionMb}` },
    overFile: schemaFile("over.graphql", "", 32 * MB + 1),
    overSdl: schemaFile("over-sdl.graphql", SDL.padEnd(8 * MB + 1)),
    overFetched: { url: `${upstream.url}/33` },
    ...Object.fromEntries(damaged.map((name) => [name, schemaFile(name, random.text(SDL))])),
  };
  const instances = {
    main: { toolset: "graphql", settings: { ...schemaFile("main.graphql", SDL), deny: ["Employee.salary"] } },
    workbench: { toolset: "workbench", settings: { maxRows: 20_000 } },
    ...Object.fromEntries(
      Object.entries(others).map(([name, settings]) => [
        name,
        { toolset: "graphql", prefix: `${name}_`, settings },
      ]),
    ),
  };
  const config = join(folder, "kumiki.json");
  writeFileSync(config, JSON.stringify({ instances }));
  const env = { KUMIKI_CACHE_DIR: folder, KUMIKI_DATA_DIR: folder, KUMIKI_TIMEOUT_MS: "600000" };
  const client = await connect("stdio", env, { args: ["--config", config] });

  await fuzzQueries(client, upstream, stage);
  for (const name of damaged) {
    for (const args of [{}, { name: "Employee" }, { search: "社員 boss" }])
      await client.call(`${name}_describe-graphql`, args);
    await client.call(`${name}_query-graphql`, { query: PAGES });
  }
  await trials.run(client, [
    ...queryTrials(client),
    ...replyTrials(client, isShort ? 8 : 31),
    ["a schema file of over 32 MB", describing(client, "overFile"), /limit of 32 MB/],
    ["SDL of over 8 MB", describing(client, "overSdl"), /limit of 8 MB/],
    ["an introspection of 33 MB", describing(client, "overFetched"), /limit of 32 MB/],
    [`an introspection of ${introspectionMb} MB`, describing(client, "fetched"), /type T1 [^]*field7/],
  ]);
  await client.stop();
  // The capped heap has room for only one schema of the largest size.
  const fresh = await connect("stdio", env, { args: ["--config", config] });
  await trials.run(fresh, [
    [`a schema file of ${sdlMb} MB`, describing(fresh, "file"), /type T1 [^]*field7/],
  ]);
  await fresh.stop();
  await upstream.close();
  return `${trials.summary()}; ${share(5000)} damaged queries, ${share(1500)} replies and ${damaged.length} schemas`;
};
