import type { Column, RowBatch } from "./rows.js";

/** A file to give to `saveFile`. */
export interface NewFile {
  /** The file's name, with its extension. */
  name: string;
  /** Such as `application/pdf`. */
  mediaType: string;
  /** Its bytes, whole or as a stream. */
  content: Uint8Array | AsyncIterable<Uint8Array>;
  /** Names what it is a copy of, such as `line-message:123`, so that `scope.discardFiles` can delete it. */
  origin?: string | undefined;
}

/** A file that the workbench keeps for a caller. */
export interface KeptFile {
  /** What the model passes to refer to it. */
  file: string;
  /** The file's name, with its extension. */
  name: string;
  /** Such as `application/pdf`. */
  mediaType: string;
  /** Its length in bytes. */
  size: number;
}

/** What `openFile` gives. */
export interface OpenedFile extends KeptFile {
  /** Streams the file's bytes. */
  read: () => AsyncIterable<Uint8Array>;
}

/** What `openTable` gives. */
export interface OpenedTable {
  /** The table's name. */
  table: string;
  /** Changes whenever the table does. */
  version: string;
  /** Its columns, in order. */
  columns: Column[];
  /** How many rows it holds. */
  rowCount: number;
  /** Whether it holds every row of its source. */
  complete: boolean;
  /** Why it is not complete. */
  incomplete?: string | undefined;
  /** Streams its rows in batches, each row as an object. */
  read: () => AsyncIterable<Record<string, unknown>[]>;
}

/** One caller's own tables and files. */
export interface Workbench {
  /** Keeps a file. Put the result's `file` in your own result, so that the model can pass it on. */
  saveFile: (file: NewFile) => Promise<KeptFile>;
  /** Opens a kept file or, on stdio, one that the person put in `KUMIKI_FILES_DIR`. */
  openFile: (file: string) => Promise<OpenedFile>;
  /** Makes an unguessable link to a file, which expires. It throws unless the server has a public address. */
  linkTo: (file: string) => Promise<{ url: string; expires: string }>;
  /** Opens a saved table. */
  openTable: (table: string) => Promise<OpenedTable>;
}

/** A batch as it leaves the pipeline: masked, redacted, and with its rows written as a JSON array. */
export interface JsonBatch extends Omit<RowBatch, "rows"> {
  /** The rows, as a JSON array. */
  json: string;
  /** How many rows that is. */
  count: number;
}

/** A call with `saveAs`. */
export interface TableLoad {
  /** The name that was given in `saveAs`. */
  table: string;
  /** The tool's name as it is served. */
  tool: string;
  /** The other arguments, by which a repeated call is recognised. */
  args: Record<string, unknown>;
  /** Starts the tool. The signal aborts shortly before the call's deadline, and the batches then end in an error. */
  batches: (resume?: unknown) => AsyncIterable<JsonBatch>;
}

/** What a toolset implements in order to keep other toolsets' rows and files. */
export interface WorkbenchProvider extends Workbench {
  /** Stores the rows of a call with `saveAs`. What it returns is the result of that call. */
  saveTable: (load: TableLoad) => Promise<unknown>;
}
