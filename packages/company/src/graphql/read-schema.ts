// Gets the text of a schema from a file or from the server, and builds it.
import { readFile, stat } from "node:fs/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import { forEachInTurns, isRecord } from "@kumiki/core/internal";
import { decodeText } from "@kumiki/core/text";
import { messageOf, SettingsError, UpstreamError } from "@kumiki/core/toolset";
import {
  buildASTSchema,
  buildClientSchema,
  concatAST,
  type DefinitionNode,
  type DocumentNode,
  getIntrospectionQuery,
  type GraphQLNamedType,
  type GraphQLSchema,
  type IntrospectionQuery,
  isTypeDefinitionNode,
  isTypeExtensionNode,
  Lexer,
  parse,
  Source,
  TokenKind,
} from "graphql";
import { listErrors, type Send } from "./send.js";
import { argumentsOf, membersOf, typesOf } from "./types.js";

const MAX_FILE_BYTES = 32 * 1024 * 1024;
/** SDL is several times as dense as an introspection result, and takes some thirty times its size in memory while it is built. */
const MAX_SDL_LENGTH = 8 * 1024 * 1024;
const PIECE_LENGTH = 20_000;

/** Real schemas often break a rule or use a directive that they do not declare, and their servers run all the same. */
const LENIENT = { assumeValid: true, assumeValidSDL: true };

/** AppSync has these built in, so its schema files do not declare them. */
const AWS_SCALARS = ["Date", "Time", "DateTime", "Timestamp", "Email", "JSON", "Phone", "URL", "IPAddress"];

const ADVICE =
  "If the server does not allow introspection, the operator should set INTERNAL_GRAPHQL_SCHEMA to a file.";

/** Where a schema comes from. */
export interface SchemaSource {
  read: (send: Send) => Promise<string>;
  /** The error for a text that is no schema. */
  failure: (reason: string) => Error;
}

export function schemaFile(file: string): SchemaSource {
  const failure = (reason: string) =>
    new SettingsError(`INTERNAL_GRAPHQL_SCHEMA cannot be read as a schema: ${reason}`);
  async function read(): Promise<string> {
    if ((await stat(file)).size > MAX_FILE_BYTES) throw new Error("it is over the limit of 32 MB");
    return decodeText(await readFile(file));
  }
  return { read: () => read().catch((error: unknown) => Promise.reject(failure(messageOf(error)))), failure };
}

export const introspection: SchemaSource = {
  async read(send) {
    const { data, errors } = await send("query", getIntrospectionQuery());
    if (data?.["__schema"]) return JSON.stringify(data);
    throw introspection.failure(listErrors(errors) || "the reply is empty");
  },
  failure: (reason) =>
    new UpstreamError(`The GraphQL API did not give its schema: ${reason}`, { advice: ADVICE }),
};

/** Declares what a file leaves to its server: AppSync's scalars, and the types that a subgraph only extends. */
function completed(document: DocumentNode, text: string): DocumentNode {
  const declared = new Set(document.definitions.filter(isTypeDefinitionNode).map(({ name }) => name.value));
  const definitions = document.definitions.map((node) => {
    if (!isTypeExtensionNode(node) || declared.has(node.name.value)) return node;
    declared.add(node.name.value);
    return { ...node, kind: node.kind.replace("Extension", "Definition") } as DefinitionNode;
  });
  const scalars = AWS_SCALARS.map((name) => `AWS${name}`).filter(
    (name) => !declared.has(name) && text.includes(name),
  );
  return concatAST([{ ...document, definitions }, ...scalars.map((name) => parse(`scalar ${name}`))]);
}

/** Where the first piece of the text ends. That is at the end of a definition, so the piece can be parsed alone. */
function endOfPiece(text: string): number {
  const lexer = new Lexer(new Source(text));
  let depth = 0;
  for (let token = lexer.advance(); token.kind !== TokenKind.EOF; token = lexer.advance()) {
    if (token.kind === TokenKind.BRACE_L || token.kind === TokenKind.PAREN_L) depth++;
    if (token.kind === TokenKind.BRACE_R || token.kind === TokenKind.PAREN_R) depth--;
    const isEnd = depth === 0 && token.kind === TokenKind.BRACE_R && lexer.lookahead().kind !== TokenKind.EOF;
    if (isEnd && token.end > PIECE_LENGTH) return token.end;
  }
  return text.length;
}

/** Each piece has a lexer of its own, since a lexer keeps every token that it has read. */
function* piecesOf(text: string): Generator<string> {
  let rest = text;
  do {
    const end = endOfPiece(rest);
    yield rest.slice(0, end);
    rest = rest.slice(end);
  } while (rest);
}

/** A type keeps the syntax that it was built from. Nothing reads that again, and it is half of a schema's memory. */
function forgetSyntax(type: GraphQLNamedType): void {
  type.extensionASTNodes = [];
  for (const part of [type, ...membersOf(type), ...argumentsOf(type)]) part.astNode = undefined;
}

/** Each step takes a while for a large schema, so other calls get a turn between them. */
async function build(text: string): Promise<GraphQLSchema> {
  await nextTurn();
  if (/^\s*\{/.test(text)) {
    const result: unknown = JSON.parse(text);
    await nextTurn();
    return buildClientSchema(
      (isRecord(result) && "data" in result ? result.data : result) as IntrospectionQuery,
      LENIENT,
    );
  }
  if (text.length > MAX_SDL_LENGTH) throw new Error("it is over the limit of 8 MB for SDL");
  const documents: DocumentNode[] = [];
  await forEachInTurns(piecesOf(text), (piece) => documents.push(parse(piece, { noLocation: true })));
  await nextTurn();
  const schema = buildASTSchema(completed(concatAST(documents), text), LENIENT);
  await nextTurn();
  await forEachInTurns(typesOf(schema), forgetSyntax);
  return schema;
}

/** Builds a schema from SDL, or from an introspection result. */
export async function buildSchemaFrom(text: string, { failure }: SchemaSource): Promise<GraphQLSchema> {
  const schema = await build(text).catch((error: unknown) =>
    Promise.reject(failure(messageOf(error).slice(0, 500))),
  );
  if (!schema.getQueryType()) throw failure("it has no Query type");
  await nextTurn();
  return schema;
}
