import type { ParseArgsConfig } from "node:util";
import type { Toolset } from "../define/toolset.js";
import type { Environment } from "../environment.js";
import type { ServerOptions } from "../runtime/services.js";

/** A running stand-in for a service, and the variables that point a toolset at it. */
export interface SampleSource {
  /** The variables that point a toolset at the stand-in. */
  env: Record<string, string>;
  /** Stops the stand-in. */
  close: () => unknown;
}

/** What `serve` needs to know about your server. */
export interface App extends ServerOptions {
  /** The server's name, which clients and `--help` show. */
  name: string;
  /** The server's version, which clients are told. */
  version: string;
  /** The toolsets to serve. One that is not configured is left out and named on stderr. */
  toolsets: Toolset[];
  /** Starts the sample data for `--demo`. */
  demo?: () => Promise<SampleSource[]>;
  /** Variables that apply only when none of the toolsets' own is set. */
  whenNothingIsSet?: Record<string, string>;
  /** Commands of your own, by name, beside the built-in ones such as `tools` and `doctor`. */
  commands?: Record<string, AppCommand>;
}

/** The flags on the command line. */
export interface Flags {
  /** Run on invented sample data. */
  demo?: boolean;
  /** Leave out every tool that changes something. */
  "read-only"?: boolean;
  /** The port, or host and port, on which to serve over HTTP. */
  http?: string;
  /** The path of the config file. */
  config?: string;
  /** The flags that the command itself declares. */
  [other: string]: string | boolean | undefined;
}

/** What a command is given when it runs. */
export interface Invocation {
  /** The app that was passed to `serve`. */
  app: App;
  /** The words after the command's name. */
  operands: string[];
  /** The flags that were given. */
  flags: Flags;
  /** The environment variables to read settings from. */
  env: Environment;
}

/** A command that an app adds to its command line. */
export interface AppCommand {
  /** What follows the name in `--help`, such as `TOOL [JSON]`. */
  usage?: string;
  /** What the command does, for `--help`. */
  description: string;
  /** Flags beyond the common ones. */
  flags?: ParseArgsConfig["options"];
  /** Returns the exit code, which is 0 by default. A `ToolError` is printed without a stack. */
  run: (invocation: Invocation) => Promise<number | void>;
}
