/** The options of a `ToolError`. */
export interface ToolErrorOptions extends ErrorOptions {
  /** What to do next. It survives when a long message is cut. */
  advice?: string | undefined;
}

/** A failure that the model should read. Core redacts it and cuts it to size, so pass explanations whole. */
export class ToolError extends Error {
  override name = "ToolError";
  /** What the model should do next. */
  readonly advice: string | undefined;

  constructor(message: string, options: ToolErrorOptions = {}) {
    super(message, options);
    this.advice = options.advice;
  }
}

/** The options of an `UpstreamError`. */
export interface UpstreamErrorOptions extends ToolErrorOptions {
  /** The HTTP status, if there was an answer. */
  status?: number | undefined;
  /** Set it when a write may have taken effect although it seemed to fail. */
  outcomeUnknown?: boolean | undefined;
}

/** A service that a tool depends on failed, refused or could not be understood. */
export class UpstreamError extends ToolError {
  override name = "UpstreamError";
  /** The HTTP status, if there was an answer. */
  readonly status: number | undefined;
  /** A write may have taken effect. Core says so to the model. */
  readonly outcomeUnknown: boolean;

  constructor(message: string, options: UpstreamErrorOptions = {}) {
    super(message, options);
    this.status = options.status;
    this.outcomeUnknown = options.outcomeUnknown ?? false;
  }
}

/** Something that the operator must correct. Thrown from `setup`, it stops the start. */
export class SettingsError extends ToolError {
  override name = "SettingsError";
}

/** The message of anything that was thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
