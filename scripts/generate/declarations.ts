// Reads what each entry point exports, as TypeScript declares it. TypeDoc does not run on TypeScript 7.
import { join, posix } from "node:path";
import type { Node, SourceFile } from "typescript/ast";
import * as is from "typescript/ast/is";
import { API, type Symbol, SymbolFlags } from "typescript/sync";
import { LIBRARIES, ROOT } from "../workspace.js";

/** A declaration or one of its members. `code` has no comments, and `doc` is empty if there is none. */
export interface Documented {
  code: string;
  doc: string;
}

export interface Export extends Documented {
  name: string;
  isType: boolean;
  /** Where it is declared. An export that several entry points share is one object. */
  file: string;
  members: Documented[];
  /** The types of our own that its signature names. One that cannot be imported has only a name. */
  uses: (Export | string)[];
}

export interface EntryPoint {
  /** What a user imports, such as `@kumiki/core/toolset`. */
  specifier: string;
  exports: Export[];
  /** Names that it passes on from another library, such as `z`. */
  borrowed: string[];
}

const ENTRY_FILES = LIBRARIES.flatMap(({ folder, manifest }) =>
  Object.entries(manifest.exports ?? {}).map(([subpath, targets]) => ({
    specifier: posix.join(manifest.name, subpath),
    file: join(ROOT, folder, targets["@kumiki/source"]),
  })),
);

const COMMENT = /\s*\/\*\*[^]*?\*\//g;
const textOf = (comment = "") =>
  comment
    .slice("/**".length, -"*/".length)
    .replace(/^ *\* ?/gm, "")
    .trim();
const docOf = (node: Node) => textOf(node.jsDoc?.at(-1)?.getText());
const codeOf = (text: string) =>
  text.replace(COMMENT, "").replace(/^export |\bdeclare |import\("[^"]+"\)\./g, "");
const isOurs = ({ declarations }: Symbol) =>
  declarations.some(({ path }) => !path.includes("/node_modules/"));

function* descendants(node: Node): Generator<Node> {
  for (const child of node.childrenIter()) {
    yield child;
    yield* descendants(child);
  }
}

/** Overloads make several. */
const statementsDeclaring = (name: string, { statements }: SourceFile): Node[] =>
  statements.filter((statement) => {
    const named = is.isVariableStatement(statement) ? statement.declarationList.declarations[0] : statement;
    return (named as { name?: Node }).name?.getText() === name;
  });

/** The fields of an interface, a class, or a type or constant that is written as an object. */
function membersOf(statement: Node): readonly Node[] {
  if (is.isInterfaceDeclaration(statement) || is.isClassDeclaration(statement)) return statement.members;
  if (is.isTypeAliasDeclaration(statement) && is.isTypeLiteralNode(statement.type))
    return statement.type.members;
  const type = is.isVariableStatement(statement) && statement.declarationList.declarations[0]?.type;
  // A constant of plain data is shown whole.
  return type && is.isTypeLiteralNode(type) && type.members.some(docOf) ? type.members : [];
}

/** Splits a declaration into its first line and its public members. */
function outline(statements: Node[]): Pick<Export, "code" | "members"> {
  const all = statements.flatMap(membersOf);
  const code = codeOf(statements.map((statement) => statement.getText()).join("\n"));
  if (!all[0]) return { code, members: [] };
  const { parent, pos } = all[0];
  const head = codeOf(parent.getSourceFile().text.slice(statements[0]?.getStart(), pos));
  // An error's `name` only repeats the name of its class.
  const hidden = is.isClassDeclaration(parent) ? /^(#|private |protected |name:)/ : /^#/;
  const shown = all.filter((member) => !hidden.test(member.getText()));
  const constructors = shown.filter(is.isConstructorDeclaration);
  return {
    code: `${head}\n${constructors.map((each) => codeOf(each.getText())).join("")}\n/* … */\n}`,
    members: shown
      .filter((member) => !is.isConstructorDeclaration(member))
      .map((member) => ({ code: codeOf(member.getText()), doc: docOf(member) })),
  };
}

/** The name in a reference to a type, unless it is another library's, as in `z.ZodType`. */
function referenceIn(node: Node): Node | undefined {
  if (is.isTypeReferenceNode(node)) return node.typeName;
  if (is.isExpressionWithTypeArguments(node)) return node.expression;
  if (is.isTypeQueryNode(node)) return node.exprName;
  return undefined;
}

/** The options of a toolset, which the checker works out from its settings. */
export type OptionTypes = Record<string, string>;

export function readEntryPoints(toolsets: string[]): {
  entryPoints: EntryPoint[];
  optionTypes: Record<string, OptionTypes>;
} {
  using api = new API({ cwd: ROOT });
  const { options } = api.parseConfigFile(join(ROOT, "tsconfig.json"));
  const program = api.createProgram(
    ENTRY_FILES.map(({ file }) => file),
    { ...options, noEmit: false, declaration: true, emitDeclarationOnly: true },
  );
  const { checker } = program.getProject();
  const target = (symbol: Symbol) =>
    symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol.getExportSymbol();
  const sourceOf = (symbol: Symbol) => symbol.declarations[0]?.resolve()?.getSourceFile() as SourceFile;

  const modules = ENTRY_FILES.filter(({ specifier }) => !specifier.includes("/internal")).map((entry) => ({
    ...entry,
    symbols: checker.getExportsOfModule(checker.getSymbolOfSourceFile(entry.file) as Symbol),
  }));
  const exported = new Map<Symbol, Export>();
  for (const symbol of modules.flatMap(({ symbols }) => symbols)) {
    const own = target(symbol);
    if (!isOurs(own)) continue;
    const isType = !(own.flags & SymbolFlags.Value);
    const file = sourceOf(own).fileName;
    exported.set(own, { name: symbol.name, isType, file, code: "", doc: "", members: [], uses: [] });
  }

  // The emitted declarations spell out every type that the source leaves to be inferred.
  const emitted = program.getDeclarationEmit([...new Set(Array.from(exported.values(), ({ file }) => file))]);
  const declared = new Map<string | undefined, SourceFile>(
    Array.from(emitted.outputFiles, ([name, { sourceFileName, text }]) => [
      sourceFileName,
      api.createSourceFile(name, text).sourceFile,
    ]),
  );

  function typeNamedBy(node: Node, source: SourceFile): Export | string | undefined {
    if (is.isImportTypeNode(node) && /^"(\.|@kumiki\/)/.test(node.argument.getText())) {
      const name = node.qualifier?.getText();
      return [...exported.values()].find((each) => each.name === name) ?? name;
    }
    const name = referenceIn(node)?.getText();
    const found = name && checker.resolveName(name, SymbolFlags.All, source, true);
    return found && isOurs(target(found)) ? (exported.get(target(found)) ?? name) : undefined;
  }

  const optionTypes: Record<string, OptionTypes> = {};
  for (const [symbol, item] of exported) {
    const statements = statementsDeclaring(symbol.name, declared.get(item.file) as SourceFile);
    item.doc = statements.map(docOf).join(" ").trim();
    if (toolsets.includes(item.name)) {
      const [parameter] = checker.getTypeOfSymbol(symbol).getCallSignatures()[0]?.getParameters() ?? [];
      const fields = checker
        .getTypeOfSymbol(parameter as Symbol)
        .getNonNullableType()
        .getProperties();
      optionTypes[item.name] = Object.fromEntries(
        fields.map((field) => [
          field.name,
          checker.typeToString(checker.getTypeOfSymbol(field).getNonNullableType()),
        ]),
      );
      continue;
    }
    Object.assign(item, outline(statements));
    const source = sourceOf(symbol);
    const named = statements.flatMap((each) =>
      Array.from(descendants(each), (node) => typeNamedBy(node, source)),
    );
    item.uses = [...new Set(named)].filter((each) => each !== undefined).filter((each) => each !== item);
  }

  const entryPoints = modules.map(({ specifier, symbols }) => ({
    specifier,
    exports: symbols.flatMap((symbol) => exported.get(target(symbol)) ?? []),
    borrowed: symbols.filter((symbol) => !isOurs(target(symbol))).map(({ name }) => name),
  }));
  return { entryPoints, optionTypes };
}
