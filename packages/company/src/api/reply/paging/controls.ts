import { isRecord } from "@kumiki/core/internal";
import { ARGUMENT_OF, type Contract } from "../../contract/types.js";
import { type Node, nodeOf } from "../../description/nodes.js";
import type { Arguments } from "../../request/build.js";
import type { Schemas } from "../../schema/schemas.js";
import type { Shape } from "../../schema/shape.js";
import { openJson } from "../../schema/values.js";
import { kindsOf, plain, setsPageSize } from "./signs.js";

/** What a parameter does. `after` and `before` take the id of a row. */
export type Role = "size" | "page" | "offset" | "cursor" | "after" | "before";

/** A parameter, or a field of one or of the body, as paging sees it. */
export interface Control {
  /** The way to it in a call's arguments, such as `["query", "page"]`. */
  keys: string[];
  role: Role | undefined;
  shape: Shape;
  required: boolean;
}

const NAMES: Record<Role, RegExp> = {
  size: /^(sysparmlimit|per|maxpagesize|(record|row)count(perpage)?|numrows|batchsize)$/,
  page: /^((current|cur)?page(no|nr|num(ber)?|index|idx)?|pindex|ページ(番号)?|페이지(번호)?)$/,
  offset:
    /^((sysparm|page|row|result)?offset|skip(count)?|start(at|index|position|row|record|no)?|first(result|index)|オフセット|開始位置)$/,
  after:
    /^((since|min|after|from|last|start(ing)?after)id|startingafter|id(gt|after|greaterthan)|newerthanid)$/,
  before: /^((max|before|until)id|id(lt|before|lessthan)|olderthanid)$/,
  cursor: /^(startcursor|cursormark|skiptoken|exclusivestartkey|pageinfo|startkey|xmscontinuation)$/,
};
/** For a parameter whose name gives nothing away. */
const DESCRIPTIONS: [Role, RegExp][] = [
  ["cursor", /^.{0,20}(continuation token|(pagination|paging|page) (cursor|token)|継続トークン)/i],
  ["page", /^(the )?(\S+-based )?page (number|index|to (fetch|return|retrieve))|^ページ番号|^페이지 ?번호/i],
  ["offset", /^(the )?number of \w+ to skip|^(取得)?開始位置|^取得レコードのオフセット/i],
  ["size", /^(the )?(number of \w+ per page|page size)|^1ページあたり|^(한 )?페이지당/i],
];
const HOLDS_CONTROLS = /pag(e|ing|ination|eable)|^(options|params)$/;

export const nameOf = ({ keys }: Control): string => keys.at(-1) ?? "";
export const labelOf = ({ keys }: Control): string => keys.join(".");

export const takesNumber = ({ types }: Shape): boolean =>
  Boolean(types?.some((type) => type === "integer" || type === "number"));

function roleByName(name: string, shape: Shape, siblings: Set<string>): Role | undefined {
  // Keycloak pages by `first` and `max`, and Elasticsearch by `from` and `size`.
  if (siblings.has("first") && siblings.has("max") && /^(first|max)$/.test(name))
    return name === "max" ? "size" : "offset";
  if (name === "from")
    return takesNumber(shape) && siblings.has("size") && !siblings.has("to") ? "offset" : undefined;
  // A `start` is more often the start of a period.
  const isPeriod = ["end", "endat", "stop"].some((end) => siblings.has(end));
  const isCount = takesNumber(shape) || shape.get("default") === "0";
  if (/^start(at)?$/.test(name) && (isPeriod || !isCount)) return undefined;
  const role = (Object.keys(NAMES) as Role[]).find((one) => NAMES[one].test(name));
  if (role) return role;
  if (setsPageSize(name)) return "size";
  return kindsOf(name).some((kind) => kind === "cursor" || kind === "next") ? "cursor" : undefined;
}

function roleOf(
  { keys, shape }: Control,
  description: string,
  siblings: Set<string>,
  isInDocument: boolean,
): Role | undefined {
  const isWord = shape.values?.some((value) => !/^-?\d+$/.test(String(value)));
  if (isWord || shape.types?.includes("boolean") || /date|time/.test(String(shape.get("format"))))
    return undefined;
  // `page[size]` is known by both of its words, and `pagination[page]` by the last. A document's own name is no word.
  const words = keys.slice(isInDocument ? 2 : 1).flatMap((key) => key.split(/[[\].]/).filter(Boolean));
  const names = [words.join(""), ...(HOLDS_CONTROLS.test(plain(words[0] ?? "")) ? words.slice(-1) : [])];
  return (
    names.map((name) => roleByName(plain(name), shape, siblings)).find(Boolean) ??
    DESCRIPTIONS.find(([, pattern]) => pattern.test(description || shape.description))?.[0]
  );
}

const DATE = { type: "string", format: "date" };

/** WordPress's `after=2026-10-01T00:00:00` is a filter, although its name is that of a cursor. */
const isDay = (value: unknown) =>
  typeof value === "string" && /^\d{4}-\d\d-\d\d([T ][\d:.+Z-]*)?$/.test(value);

const declaredControls = new WeakMap<Contract, Control[]>();

/** Everything that a call could set, each with its part in paging if it has one. */
export function controlsOf(contract: Contract, call: Arguments, schemas: Schemas): Control[] {
  const controls = declaredControls.get(contract) ?? findControls(contract, call, schemas);
  if (!contract.isOpen) declaredControls.set(contract, controls);
  // Some operations take the same fields in the query or in a body, and then they go where the caller's filters are.
  const isInUse = ({ keys }: Control) => Number(call[keys[0] as keyof Arguments] !== undefined);
  return controls.toSorted((a, b) => isInUse(b) - isInUse(a));
}

function findControls(contract: Contract, call: Arguments, schemas: Schemas): Control[] {
  const found: [Control, string][] = [];
  function add(keys: string[], shape: Shape, required: boolean, description = ""): void {
    const holdsFields =
      keys.length === (keys[0] === "query" ? 2 : 1) ||
      (keys.length <= 3 && HOLDS_CONTROLS.test(plain(keys.at(-1) ?? "")));
    if (holdsFields && shape.properties.size > 0) {
      for (const [name, field] of shape.properties) add([...keys, name], field, shape.required.has(name));
    } else if (keys.length > 1) found.push([{ keys, role: undefined, shape, required }, description]);
  }
  for (const { location, name, schema, required, description } of contract.parameters)
    add([ARGUMENT_OF[location], name], schemas.shapeOf([schema]), required, description);
  add(["body"], schemas.shapeOf([contract.body?.formats[0].schema]), false);
  // Without a description, all that is known is what the caller has passed.
  for (const place of contract.isOpen ? (["query", "body"] as const) : [])
    for (const [name, value] of Object.entries(fieldsOf(call[place])))
      add([place, name], schemas.shapeOf(isDay(value) ? [DATE] : []), false);

  const siblings = new Set(found.map(([control]) => plain(nameOf(control))));
  const documents = contract.parameters
    .filter((one) => one.mediaType ?? one.wholeQuery)
    .map(({ name }) => name);
  return found.map(([control, description]) => {
    const role = roleOf(
      control,
      description,
      siblings,
      control.keys[0] === "query" && control.keys.length > 2 && documents.includes(control.keys[1] ?? ""),
    );
    // A path's `{page}` or `{cursor}` may as well be the name of a wiki page.
    const isName = control.keys[0] === "path" && !takesNumber(control.shape);
    return { ...control, role: isName ? undefined : role };
  });
}

const fieldsOf = (value: unknown): Node => nodeOf(typeof value === "string" ? openJson(value) : value);

/** The fields of Spring's Pageable may be given inside it, or beside it. */
const isLoose = (keys: string[]) => keys[0] === "query" && keys.length === 3;

export function givenValue(call: Arguments, { keys }: Pick<Control, "keys">): unknown {
  const value = keys.reduce<unknown>((holder, key) => fieldsOf(holder)[key], call);
  const beside = isLoose(keys) ? call.query?.[keys[2] ?? ""] : undefined;
  return (isRecord(beside) ? undefined : beside) ?? value ?? undefined;
}

/** The call with one value changed, or left out if it is `undefined`. */
export function withValue<Call extends Arguments>(call: Call, keys: string[], value: unknown): Call {
  function changed(holder: unknown, [key = "", ...rest]: string[], to: unknown): Node {
    const { [key]: member, ...others } = fieldsOf(holder);
    if (rest.length === 0) return to === undefined ? others : { ...others, [key]: to };
    return member === undefined && to === undefined
      ? others
      : { ...others, [key]: changed(member, rest, to) };
  }
  const isBeside = isLoose(keys) && keys[1] !== keys[2];
  return changed(isBeside ? changed(call, ["query", keys[2] ?? ""], undefined) : call, keys, value) as Call;
}

/** How a call could choose its page, and the size of page that it asked for. */
export function describeControls(controls: Control[], call: Arguments) {
  const paging = controls.filter(({ role }) => role !== undefined);
  const size = paging.find(({ role }) => role === "size");
  return {
    parameters: paging.map((control) => {
      const isFlat = isLoose(control.keys) && plain(control.keys[1] ?? "") === "pageable";
      return isFlat ? `query.${nameOf(control)}` : labelOf(control);
    }),
    pageSize: Number(size && (givenValue(call, size) ?? size.shape.get("default"))) || undefined,
  };
}
