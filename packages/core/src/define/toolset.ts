import type { Masks } from "../secrets/masker.js";
import type { SecretOptions } from "../secrets/redactor.js";
import { checkFields, invalidDefinition, must, optional, type Rule } from "./check.js";
import type { Collection, CollectionOptions } from "./collection.js";
import type { CallContext } from "./context.js";
import type { Middleware } from "./middleware.js";
import { checkPrompt, type Prompt } from "./prompt.js";
import { checkResource, type Resource } from "./resource.js";
import { checkSettings, type OptionsOf, type SettingDeclarations, type SettingsOf } from "./settings.js";
import { checkTool, type Tool } from "./tool.js";
import type { WorkbenchProvider } from "./workbench.js";

/** One line of `doctor`'s report. */
export interface Finding {
  /** Whether all is well, something deserves a look, or something does not work. */
  level: "ok" | "warn" | "fail";
  /** What was found and, for a problem, what to do about it. */
  message: string;
}

/** A POST endpoint beside `/mcp`. It is reached without sign-in, so it must verify its sender itself. */
export interface Webhook {
  /** Such as `/line/webhook`. */
  path: string;
  /** Verifies the sender, handles the request and answers it. */
  receive: (request: Request) => Promise<Response>;
}

/** GET and HEAD beside `/mcp`. They are reached without sign-in, so the address itself must be the secret. */
export interface Download {
  /** Such as `/files`. A link is `context.serverUrl`, then this path, a slash and the rest. */
  path: string;
  /** Answers a request, or returns `undefined` for what it does not have. `rest` is as it stands in the URL. */
  get: (rest: string, request: Request) => Promise<Response | undefined>;
}

/** Durable values that every process and replica shares. For each key, the value with the latest `at` wins. */
export interface Records {
  /** Resolves once the value would survive a crash. */
  put(entries: RecordEntry[]): Promise<void>;
  /** Reads the latest entry of every key. */
  all(): Promise<RecordEntry[]>;
}

/** One value in `Records`. */
export interface RecordEntry {
  /** What the value is stored under. */
  key: string;
  /** The value's time. Of two values with one key, the later is kept. */
  at: number;
  /** The JSON data to keep. */
  value: unknown;
}

/** What `setup` gets as its second argument: storage, redaction and logging. */
export interface Scope {
  /** True when core is leaving out the tools that write, so that your other tools need not point to them. */
  readOnly: boolean;
  /** The server runs on invented data (`--demo`), so keep what it stores apart. */
  sample: boolean;
  /** A folder for what can be rebuilt. It may not exist yet. */
  cacheDir: string;
  /** Opens a small store that survives a crash. It is kept under `KUMIKI_DATA_DIR`, or in Redis. */
  records: (name: string) => Records;
  /** Opens a store in the same place, for what is too much to read at once or must be deleted. */
  collection: <Value>(name: string, options?: CollectionOptions) => Collection<Value>;
  /** Deletes every caller's copy of a file that was kept in the workbench with this `origin`. */
  discardFiles: (origin: string) => Promise<void>;
  /** Redacts a secret that only appears at run time, such as an access token. */
  addSecret: (secret: string, options?: SecretOptions) => void;
  /** Redacts and masks JSON data before a caller's expression takes it apart. Results get this anyway. */
  redact: (data: unknown) => unknown;
  /** The secrets that are known now, for a child process that must redact what it reads. */
  secrets: () => { value: string }[];
  /** The field names that the operator has masked and unmasked, for a child process that must mask. */
  masks: Masks;
  /**
   * For a sentence in a result that names one of the toolset's tools or variables. It gives the names in use on this
   * server, under a prefix or a config file. Core does the same to errors, logs and descriptions by itself.
   */
  hint: (text: string) => string;
  /** Writes a redacted line to stderr. */
  log: (message: string) => void;
}

/** What `setup` returns. */
export interface ToolsetParts<Tools extends Tool = Tool> {
  /** The tools to serve. */
  tools?: Tools[] | undefined;
  /** Makes the tools that were left out because an upstream was down. A long-running server calls it until it works. */
  missingTools?: (() => Promise<Tool[]>) | undefined;
  /** The resources to serve. */
  resources?: Resource[];
  /** The prompts to serve. */
  prompts?: Prompt[];
  /** Runs around this toolset's own tools and resources, inside the server's middleware. */
  middleware?: Middleware[];
  /** Endpoints that `--http` serves for other systems to post to. */
  webhooks?: Webhook[];
  /** Links that `--http` serves for people to open. */
  downloads?: Download[];
  /**
   * A few sentences for the model on how the tools fit together. One that names a hidden tool,
   * or `saveAs` where there is no workbench, is left out.
   */
  instructions?: string | undefined;
  /**
   * Has core mask the fields that hold personal data in results, rows and previews. Set it if you pass on another
   * system's data as it comes.
   */
  personalData?: boolean;
  /** Keeps the rows and files of every toolset on the server, for the caller of `context`. */
  workbench?: (context: CallContext) => WorkbenchProvider;
  /** Its tools only work on what other toolsets give them. A server that has nothing else says what to configure. */
  auxiliary?: boolean;
  /** Beside `workbench`, it does what `scope.discardFiles` asks for. */
  discardFiles?: Scope["discardFiles"];
  /** For `doctor`: makes a harmless request to each upstream. A thrown error is a failed finding. */
  check?: (context: CallContext) => Promise<Finding[]>;
  /** Starts background work. Only a long-running server calls it, once it has begun to answer. */
  warm?: () => void;
  /** Closes the toolset's connections when the server stops. */
  close?: () => unknown;
}

/** A command that the toolset adds to its app, such as `index`. */
export interface Command<Settings> {
  /** What the command does, for `--help`. */
  description: string;
  /** Runs the command with the toolset's parsed settings. */
  run: (settings: Settings, scope: Scope) => Promise<void>;
}

/** What you pass to `defineToolset`. */
export interface ToolsetDefinition<
  Declarations extends SettingDeclarations = SettingDeclarations,
  Tools extends Tool = Tool,
> {
  /** The name by which messages and a config file's `toolset` refer to it. */
  name: string;
  /** What the toolset is for, in a few words. */
  description: string;
  /** What the toolset can be configured with, by the name of each option. */
  settings?: Declarations;
  /** Optional settings of which at least one must be set for the toolset to be configured. */
  needsOneOf?: (keyof Declarations & string)[];
  /** Commands that it adds to an app's command line, by name. */
  commands?: Record<string, Command<SettingsOf<Declarations>>>;
  /**
   * Makes the tools from the parsed settings. It should open no connection, and may return a promise only when it needs
   * I/O to list its tools.
   */
  setup: (
    settings: SettingsOf<Declarations>,
    scope: Scope,
  ) => ToolsetParts<Tools> | Promise<ToolsetParts<Tools>>;
}

/** A toolset with its options, ready to be served. Nothing is read or opened until then. */
export interface Toolset<Tools extends Tool = Tool> extends ToolsetDefinition<SettingDeclarations, Tools> {
  /** The settings that it declares. */
  settings: SettingDeclarations;
  /** The options that it was called with. */
  options: Record<string, unknown>;
}

const TOOLSET_FIELDS: Record<keyof ToolsetDefinition, Rule> = {
  name: must.text,
  description: must.text,
  settings: optional(must.object),
  needsOneOf: optional(must.list),
  commands: optional(must.object),
  setup: must.func,
};

const PART_FIELDS: Record<keyof ToolsetParts, Rule> = {
  tools: optional(must.list),
  missingTools: optional(must.func),
  resources: optional(must.list),
  prompts: optional(must.list),
  middleware: optional(must.funcs),
  webhooks: optional(must.list),
  downloads: optional(must.list),
  instructions: optional(must.text),
  personalData: optional(must.flag),
  workbench: optional(must.func),
  auxiliary: optional(must.flag),
  discardFiles: optional(must.func),
  check: optional(must.func),
  warm: optional(must.func),
  close: optional(must.func),
};

/** Parts may be written as plain objects, or changed after they were defined, so each is checked again here. */
export function checkParts(toolset: string, parts: ToolsetParts): void {
  checkFields(`What the setup of ${toolset} returns`, parts, PART_FIELDS);
  parts.tools?.forEach(checkTool);
  parts.resources?.forEach(checkResource);
  parts.prompts?.forEach(checkPrompt);
}

/**
 * Defines a toolset, and returns the function that its users call. Options that they pass to that function take the
 * place of the settings' variables.
 */
export function defineToolset<
  Declarations extends SettingDeclarations = Record<never, never>,
  Tools extends Tool = never,
>(definition: ToolsetDefinition<Declarations, Tools>): (options?: OptionsOf<Declarations>) => Toolset<Tools> {
  const subject = `The toolset ${definition?.name ?? "without a name"}`;
  checkFields(subject, definition, TOOLSET_FIELDS);
  const { settings = {}, needsOneOf } = definition;
  checkSettings(definition.name, settings);
  const stray = needsOneOf?.find((name) => !Object.hasOwn(settings, name));
  if (stray) throw invalidDefinition(subject, `"needsOneOf" names ${stray}, which is not a setting`);
  // Core parses the settings with these declarations before `setup`, so their type can be forgotten.
  const create = (options = {}) => ({ ...definition, settings, options }) as unknown as Toolset<Tools>;
  // This tells the function from a package's other exports.
  return Object.assign(create, { toolsetName: definition.name });
}
