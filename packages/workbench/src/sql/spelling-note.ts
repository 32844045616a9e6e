import { spellingNotesFor } from "@kumiki/core/internal";

/** For a statement that found nothing. Only its values count, since a column's name may be Japanese too. */
export const spellingNotes = ({ sql, params }: { sql: string; params?: unknown[] | undefined }): string[] =>
  spellingNotesFor([params, sql.match(/'[^']*'/g)]);
