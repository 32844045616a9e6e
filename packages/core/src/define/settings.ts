import { homedir } from "node:os";
import { z } from "zod";
import { checkFields, isZodSchema, must, optional } from "./check.js";

/** One setting of a toolset. This declaration drives start-up errors, redaction, `--help`, `doctor` and `install`. */
export interface Setting {
  /** The environment variable that holds it. */
  env: string;
  /** Parses the variable's text, or the option's value. The setting is required unless this accepts `undefined`. */
  schema: z.ZodType;
  /** What it is, and where its value comes from. */
  description: string;
  /**
   * Redacts the value everywhere, and has `install` keep it out of project files. A setting that is named as a
   * password, and is under 12 characters, is left alone in results. The password inside any URL is redacted without
   * this.
   */
  secret?: boolean;
  /** For a secret setting that is an object of names and values: which of them to redact. */
  secretFields?: (name: string, value: string) => boolean;
  /**
   * The URL settings that this credential goes to. Its variable is withheld when an option names an origin other
   * than that of the URL's own variable or default.
   */
  sentTo?: string | string[];
  /** Says that the value may be a file or folder. `install` and a config file then make a relative one absolute. */
  path?: boolean;
  /** Its variable counts under `--demo` too, where the others are ignored so that nothing real is reached. */
  appliesToDemo?: boolean;
}

/** A toolset's settings, by the name of each one's option. */
export type SettingDeclarations = Record<string, Setting>;
/** The parsed values of these settings, as `setup` gets them. */
export type SettingsOf<D extends SettingDeclarations> = { [K in keyof D]: z.output<D[K]["schema"]> };
/** The options that a toolset with these settings takes. Each is optional, because its variable can supply it. */
export type OptionsOf<D extends SettingDeclarations> = {
  [K in keyof D]?: z.input<D[K]["schema"]> | undefined;
};

export function checkSettings(toolset: string, settings: SettingDeclarations): void {
  const isSetting = (name: unknown) => typeof name === "string" && Object.hasOwn(settings, name);
  for (const [name, declared] of Object.entries(settings)) {
    checkFields(`The setting ${name} of ${toolset}`, declared, {
      env: must.text,
      schema: [isZodSchema, "a schema made with zod 4, such as setting.url()"],
      description: must.text,
      secret: optional(must.flag),
      secretFields: optional(must.func),
      sentTo: optional([
        (value) => [value].flat().every(isSetting),
        `the name of a setting: ${Object.keys(settings).join(", ")}`,
      ]),
      path: optional(must.flag),
      appliesToDemo: optional(must.flag),
    });
  }
}

const typed = (given: string) => given.normalize("NFKC").trim();

// Making schemas is a large part of a start. They never change, so one serves every setting of its kind.
const text = z.string();
const typedText = text.transform(typed);

const url = text
  .transform((given) => (URL.canParse(given) ? given : typed(given)))
  .refine(
    (given) => /^https?:\/\//i.test(given) && URL.canParse(given),
    "must be an http:// or https:// URL",
  );

const path = text.transform((given) =>
  given
    .trim()
    .replace(/^(["'])(.*)\1$/, "$2")
    .replace(/^[~～](?=$|[\\/])/, () => homedir()),
);

const token = typedText.refine((given) => /^[ -~]+$/.test(given), "must be one line of ASCII characters");

const list = z
  .union([text.transform((given) => given.split(/[,，、\n]/)), z.array(text)])
  .transform((entries) => entries.map((entry) => entry.trim()).filter(Boolean));

const flag = z.union([z.boolean(), typedText.pipe(z.stringbool())], {
  error: "must be true or false (or 1/0, yes/no, on/off)",
});

const lowerCaseText = text.transform((given) => typed(given).toLowerCase());
const numberForms = [z.number(), text.transform((given) => Number(typed(given)))] as const;

/** Schemas for settings, which read values as people type them. */
export const setting = {
  /** An `http://` or `https://` URL. */
  url: () => url,

  /** A path as it is pasted into a client's settings, where no shell takes off quotes or expands `~`. */
  path: () => path,

  /** A value for an HTTP header. */
  token: () => token,

  /** Comma-separated text, or an array. */
  list: () => list,

  /** On or off. Anything else is an error, so that a misspelling never means off. */
  flag: () => flag,

  /** One of the given lower-case words, typed in any case. */
  choice: <const Choices extends readonly [string, ...string[]]>(...choices: Choices) =>
    lowerCaseText.pipe(z.enum(choices, `must be one of ${choices.join(", ")}`)),

  /** A whole number from `min` to `max`. */
  integer: (min: number, max: number) => {
    const error = `must be a whole number from ${min} to ${max}`;
    return z
      .union(numberForms, { error })
      .refine((value) => Number.isInteger(value) && value >= min && value <= max, error);
  },
};
