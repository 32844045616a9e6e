import { type CallContext, type Finding, ToolError } from "@kumiki/core/toolset";

export interface Question {
  query: string;
  category?: string | undefined;
  limit: number;
}

export interface Result {
  title: string;
  url: string;
  summary: string;
}

export interface Answer {
  results: Result[];
  /** Some documents could not be searched this time. A note says which and why. */
  incomplete?: true;
  notes?: string[];
}

/** A source does not have the category. Another may, so this is not counted as its failure. */
export class UnknownCategory extends ToolError {}

/** Somewhere to look for documents. */
export interface Source {
  search(question: Question, context: CallContext): Promise<Answer>;
  check(context: CallContext): Promise<Finding[]>;
  close(): Promise<void>;
}
