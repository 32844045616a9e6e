import { checkFields, must, optional, type Rule } from "./check.js";

/** The name under which this caller sees a tool, or `undefined` if it is not served to them. */
export type ServedName = (tool: string) => string | undefined;

/** Something that the person fills in before a prompt is sent. */
export interface PromptArgument {
  /** What to enter. */
  description: string;
  /** Whether it must be filled in. */
  required?: boolean;
}

/** A ready-made request that a person can pick in their client. */
export interface Prompt {
  /** The name that the client lists it under. */
  name: string;
  /** A name for people to read. */
  title?: string;
  /** What the prompt is for. */
  description: string;
  /** What the person fills in. Every value is text. */
  arguments?: Record<string, PromptArgument>;
  /** The prompt is offered only where all of these tools are. */
  needs?: string[];
  /** The message that the client sends to the model. */
  text: (args: Record<string, string | undefined>, servedName: ServedName) => string;
}

const PROMPT_FIELDS: Record<keyof Prompt, Rule> = {
  name: must.text,
  title: optional(must.text),
  description: must.text,
  arguments: optional(must.object),
  needs: optional(must.list),
  text: must.func,
};

export function checkPrompt(prompt: Prompt): void {
  const subject = `The prompt ${prompt?.name ?? "without a name"}`;
  checkFields(subject, prompt, PROMPT_FIELDS);
  for (const argument of Object.values(prompt.arguments ?? {}))
    checkFields(subject, argument, { description: must.text, required: optional(must.flag) });
}

/** Defines a prompt. It throws at once if a field is misspelt or has a wrong value. */
export function definePrompt(prompt: Prompt): Prompt {
  checkPrompt(prompt);
  return prompt;
}
