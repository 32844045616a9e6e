import { type CallContext, type Finding, ToolError } from "@kumiki/core/toolset";

export interface SearchRequest {
  /** The query, and then the other ways of asking it. */
  phrasings: string[];
  path?: string | undefined;
  category?: string | undefined;
  limit: number;
}

export interface Result {
  title: string;
  url?: string | undefined;
  summary: string;
}

export interface Answer {
  results: Result[];
  /** Some documents could not be searched this time. A note says which and why. */
  incomplete?: true;
  /** Nothing has the main words of any phrasing. */
  notFound?: true | undefined;
  notes?: string[];
}

/** A source does not have the category or path. Another may, so this is not counted as its failure. */
export class UnknownScope extends ToolError {}

/** Somewhere to look for documents. */
export interface Source {
  search(question: SearchRequest, context: CallContext): Promise<Answer>;
  check(context: CallContext): Promise<Finding[]>;
  close(): Promise<void>;
}
