import { headerBytes } from "@kumiki/core/internal";
import { ToolError } from "@kumiki/core/subprocess";
import { nameKey } from "../../service/names.js";
import { isReserved } from "../contract/reserved.js";
import { type Node, nodeOf } from "../description/nodes.js";
import type { Operation } from "../description/operations.js";
import { ARGUMENT_OF, type Contract, type Location } from "../contract/types.js";
import { WITHHELD } from "../schema/conform.js";
import { looseName } from "../schema/shape.js";
import { type Files, toText } from "../schema/values.js";
import { type EncodedBody, encodeBody, formPairs } from "./body.js";
import { acceptFor, splitNegotiation } from "./negotiation.js";
import { contractFor } from "./open.js";
import { type Binding, bindParameters, type Bound, type CheckContext, RESERVED } from "./parameters.js";
import { fillPath } from "./path.js";
import { asItIs, joinPairs, type Pair, percentEncode, toPairs, toSegment } from "./styles.js";
import { unlistedNotes } from "./unlisted.js";

export interface Arguments {
  path?: Node | undefined;
  query?: Node | undefined;
  headers?: Node | undefined;
  cookies?: Node | undefined;
  body?: unknown;
  /** The files that the body refers to. */
  files?: Files;
  /** The caller's fixed values, by `nameKey`. */
  fixed?: Map<string, string>;
}

export interface Request {
  /** The path and query under the base URL. */
  target: string;
  /** The same with each fixed path value left as its variable. */
  shownTarget: string;
  headers: Record<string, string>;
  body: string | Buffer | undefined;
  /** What the caller should know about this request, whatever its reply. */
  warnings: string[];
}

export type RequestTarget = Pick<Operation, "name" | "path">;

const PROBLEMS_SHOWN = 12;

/** A free-form object chooses its own names, so they are checked as they will be sent. */
function pairsOf(location: Location, bound: Bound[], { reserved, hidden, problems }: Binding): Pair[] {
  const pairs = bound.flatMap(({ parameter, value }) => {
    const { name, wholeQuery } = parameter;
    if (!wholeQuery) return toPairs(name, value, parameter);
    return Object.entries(nodeOf(value)).flatMap(([key, field]) =>
      formPairs(key, field, nodeOf(wholeQuery.encoding[key])),
    );
  });
  for (const [name] of pairs) {
    const label = `${ARGUMENT_OF[location]}.${name}`;
    if (isReserved(reserved, location, name)) problems.push(`${label} ${RESERVED}`);
    else if (hidden.length > 0 && hidden.includes(looseName(name))) problems.push(`${label} ${WITHHELD}`);
  }
  return pairs;
}

function queryOf(bound: Bound[], binding: Binding): string {
  const document = bound.find(({ parameter }) => parameter.wholeQuery && parameter.mediaType);
  return document ? percentEncode(toText(document.value)) : joinPairs(pairsOf("query", bound, binding));
}

function headerOf({ parameter, value }: Bound, problems: string[]): Pair {
  const text = toSegment(parameter.name, value, parameter, asItIs);
  if (/[^\t -~\x80-\uffff]/.test(text))
    problems.push(`headers.${parameter.name} cannot hold a line break or a control character`);
  return [parameter.name.toLowerCase(), headerBytes(text)];
}

function bodyFor(
  given: unknown,
  { body }: Contract,
  contentType: string | undefined,
  binding: Binding,
): EncodedBody | undefined {
  const { problems } = binding;
  if (!body) {
    const isEmpty = given === undefined || JSON.stringify(given) === "{}";
    if (!isEmpty) problems.push("body is not taken by this operation");
    return undefined;
  }
  if (given === undefined && !body.required && !body.formats[0].fixed?.names.length) return undefined;
  const outcome = encodeBody(given ?? {}, body, contentType, binding);
  if ("content" in outcome) return outcome;
  for (const { at, fault } of outcome.problems) {
    problems.push(given === undefined && at === "" ? "body is required" : `body${at} ${fault}`);
  }
  return undefined;
}

/** Checks the arguments against the contract and writes them as the specification says. */
export function buildRequest(
  operation: RequestTarget,
  described: Contract,
  args: Arguments,
  context: CheckContext,
): Request {
  const problems: string[] = [];
  const binding = {
    ...context,
    files: args.files,
    fixed: args.fixed,
    reserved: described.reserved,
    hidden: described.hidden ?? [],
    problems,
  };
  const { accept, contentType, others } = splitNegotiation(args.headers ?? {}, described);
  const contract = described.isOpen ? contractFor(args, contentType, described) : described;
  const bind = (location: Location, given: Node = {}) =>
    bindParameters(location, given, contract.parameters, binding);

  const inPath = bind("path", args.path);
  const query = queryOf(bind("query", args.query), binding);
  const headers = Object.fromEntries(bind("header", others).map((bound) => headerOf(bound, problems)));
  const cookie = joinPairs(pairsOf("cookie", bind("cookie", args.cookies), binding), "; ");
  const body = bodyFor(args.body, contract, contentType, binding);
  headers.accept ??= acceptFor(contract, accept, problems);
  if (cookie) headers.cookie = cookie;
  if (body) headers["content-type"] = body.contentType;
  // WordPress takes a file's name from here, and without a description the caller cannot set this header.
  if (described.isOpen && body?.filename)
    headers["content-disposition"] = headerBytes(
      `attachment; filename="${body.filename.replace(/["\\\p{Cc}]/gu, "_")}"`,
    );

  if (problems.length > 0) {
    const more = problems.length > PROBLEMS_SHOWN ? "\n- and more" : "";
    throw new ToolError(
      `${operation.name} was not called:\n- ${problems.slice(0, PROBLEMS_SHOWN).join("\n- ")}${more}`,
      {
        advice:
          "Correct the arguments and call again. describe-api shows what the operation takes. " +
          "If the API itself refuses that, its description is wrong, and the operator can correct it with INTERNAL_API_OVERLAY.",
      },
    );
  }
  const fixed = (contract.fixed?.inPath ?? []).map((parameter) => ({
    parameter,
    value: args.fixed?.get(nameKey(parameter.name)),
  }));
  function targetWith(values: Bound[]): string {
    const path = fillPath(operation.path, values);
    return query ? `${path}${path.includes("?") ? "&" : "?"}${query}` : path;
  }
  const target = targetWith([...inPath, ...fixed]);
  return {
    target,
    shownTarget: fixed.length > 0 ? targetWith(inPath) : target,
    headers,
    body: body?.content,
    warnings: unlistedNotes(body?.unlisted),
  };
}
