// A token is a random part, followed by a short hash of each call that the person has agreed to. There are several
// when a tool that asks calls another that does. After a "t" comes a hash of each table that a preview read.
// The whole token is stored once, under a hash of all that it is tied to, so any other use of it finds nothing.
import type { OpenedTable } from "../define/workbench.js";
import { ToolError } from "../errors.js";
import { canonicalJson } from "../json/values.js";
import type { Tokens } from "../state/shared-state.js";
import { sha256 } from "../text/sha256.js";

export const CONFIRMATION_TTL_MS = 10 * 60_000;
const RANDOM_LENGTH = 32;
const STEP_LENGTH = 16;

export const isToken = (value: unknown): boolean =>
  typeof value === "string" && /^[\da-f]{32}(?:[\da-f]{16})+(?:t[\da-f]+)?$/.test(value);

const hash = (...parts: unknown[]) => sha256(canonicalJson(parts));

/** What an approval is tied to. */
interface Asked {
  tool: string;
  args: unknown;
  callerId: string | undefined;
}

const stepOf = ({ tool, args }: Asked, destinations: string[]) =>
  hash(tool, args, destinations).slice(0, STEP_LENGTH);

const hashesIn = (text: string): string[] => text.match(new RegExp(`.{${STEP_LENGTH}}`, "g")) ?? [];

const HALF = STEP_LENGTH / 2;

/** Its first half stands for the table's name, and its second for the version. */
const markOf = ({ table, version }: OpenedTable) => hash(table).slice(0, HALF) + hash(version).slice(0, HALF);

/** What the person has agreed to, within one call by the client. */
export class Approvals {
  #token = "";
  #unused: string[] = [];
  #used: string[] = [];
  /** The tables that previews have read, by the first half of their marks. */
  #tables = new Map<string, string>();

  constructor(
    private readonly root: Asked,
    private readonly byDialog: boolean,
    private readonly server: { tokens: Tokens; sample: boolean },
  ) {}

  /** Uses a token up, and returns whether it was valid. */
  async redeem(token: string): Promise<boolean> {
    if (!(await this.server.tokens.take(this.#keyOf(token)))) return false;
    this.#token = token;
    const [steps = [], tables = []] = token.slice(RANDOM_LENGTH).split("t").map(hashesIn);
    this.#unused = steps;
    for (const mark of tables) this.#tables.set(mark.slice(0, HALF), mark);
    return true;
  }

  /** If the redeemed token covers this call, returns an id for that confirmation. It covers it once. */
  use(call: Asked, destinations: string[]): string | undefined {
    const step = stepOf(call, destinations);
    if (!this.#unused.includes(step)) return undefined;
    this.#used.push(...this.#unused.splice(this.#unused.indexOf(step), 1));
    return hash(this.#token, step);
  }

  /** Notes a table that a preview reads. */
  pin(table: OpenedTable): void {
    const mark = markOf(table);
    this.#tables.set(mark.slice(0, HALF), mark);
  }

  /** Throws if the person agreed to another version of this table. */
  assertAsPreviewed(table: OpenedTable): void {
    const mark = markOf(table);
    if ((this.#tables.get(mark.slice(0, HALF)) ?? mark) === mark) return;
    throw new ToolError(`The table ${table.table} has changed since the preview, so it was not used.`, {
      advice: "Call again without the confirmation, for a new preview.",
    });
  }

  /** A new token for this call, and for those that were approved on the way to it. */
  async issue(call: Asked, destinations: string[]): Promise<string> {
    const { randomBytes } = await import("node:crypto");
    const token = [
      randomBytes(RANDOM_LENGTH / 2).toString("hex"),
      ...this.#used,
      stepOf(call, destinations),
      ...(this.#tables.size > 0 ? ["t", ...this.#tables.values()] : []),
    ].join("");
    await this.server.tokens.put(this.#keyOf(token), CONFIRMATION_TTL_MS);
    return token;
  }

  #keyOf(token: string): string {
    const { callerId, tool, args } = this.root;
    return hash(token, this.byDialog, this.server.sample, callerId, tool, args);
  }
}
