/** Raise this when an entry is stored differently. Entries of another format are ignored until they expire. */
export const FORMAT = 2;

export interface TableColumn {
  name: string;
  /** As DuckDB writes it, such as DECIMAL(18,2). */
  type: string;
}

/** Where a load can go on. The rows before it are kept as they were fetched, since later ones may change a type. */
export interface Checkpoint {
  /** A digest of the tool's name and arguments. */
  call: string;
  next: unknown;
  total?: number | undefined;
  staged: unknown;
}

export interface NewTable {
  kind: "table";
  name: string;
  rowCount: number;
  columns: TableColumn[];
  /** The time zone of its timestamps: an offset such as +09:00, or a name. */
  zone?: string | undefined;
  /** Why it lacks rows, in whole sentences. */
  incomplete?: string | undefined;
  /** The source's own caveats. */
  notes: string[];
  /** The complete table whose name this one takes once it is complete too. */
  replaces?: string | undefined;
  checkpoint?: Checkpoint | undefined;
}

export interface NewKeptFile {
  kind: "file";
  name: string;
  mediaType: string;
}

export interface Stored {
  id: string;
  /** Of its content in the storage. */
  key: string;
  size: number;
  /** On the `Date.now()` clock. */
  expires: number;
}

export type TableEntry = NewTable & Stored;
export type FileEntry = NewKeptFile & Stored;
export type Entry = TableEntry | FileEntry;

/** What the model passes to refer to a kept file. */
export const handleOf = ({ id }: FileEntry): string => `file_${id}`;

/** Names that look the same are the same: neither width nor case tells two tables apart. */
export const foldName = (name: string): string => name.normalize("NFKC").toLowerCase();

export const findTable = (tables: TableEntry[], name: string): TableEntry | undefined =>
  tables.find((table) => foldName(table.name) === foldName(name));
