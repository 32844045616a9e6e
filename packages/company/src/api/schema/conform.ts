import { nearest } from "@kumiki/core/internal";
import { limitFault, listValues } from "./limits.js";
import type { Choice, Shape } from "./shape.js";
import { hasType, likelyTypes, otherReadings, typeOf } from "./types.js";
import { type Files, isObject, openJson, refersToFile, toText, toUpload } from "./values.js";

export interface Mode {
  /** A pattern can take exponential time, so the caller must have a time limit. */
  checksPatterns: boolean;
  /** The value goes into a URL, a header or a form, where everything is text and nothing is null. */
  asText?: boolean;
  /** Binary fields are files, given as base64 or by reference. */
  hasFileParts?: boolean;
  files?: Files | undefined;
  /** A merge patch, where any field may be left out or set to null. */
  patch?: boolean;
}

export interface Problem {
  /** The way to the value, such as `.items[0].name`. */
  at: string;
  fault: string;
  /** The value is not even of this kind, so among variants this is not the one that was meant. */
  isMismatch?: boolean;
  /** An overlay withholds this field, so a variant that merely ignores it must not let it through. */
  isWithheld?: boolean;
}

export interface Conformed {
  /** The value as it is to be sent. */
  value: unknown;
  problems: Problem[];
  /** How much had to be converted or is undeclared. Among variants that allow a value, the lowest wins. */
  cost: number;
  /** The ways to the required constants that were not given, and have been filled in. */
  filled: string[];
  /** The ways to the given fields that are undeclared or read-only. */
  unlisted: string[];
}

const MAX_PROBLEMS = 20;
/** A variant that declares a field suits it better than one that ignores it, even if it must convert it. */
const COST_OF_UNDECLARED = 2;
export const WITHHELD = "cannot be set: the operator has fixed its value, or does not allow it";

const accepted = (value: unknown, cost = 0): Conformed => ({
  value,
  problems: [],
  cost,
  filled: [],
  unlisted: [],
});
const refused = (value: unknown, problem: Problem): Conformed => ({
  value,
  problems: [problem],
  cost: 0,
  filled: [],
  unlisted: [],
});
const mismatch = (value: unknown, fault: string) => refused(value, { at: "", fault, isMismatch: true });

export function unknownName(name: string, known: string[], what: string): string {
  const [likely] = nearest(name, known, 1);
  if (likely) return `is not ${what}; did you mean ${likely}?`;
  return `is not ${what} (known: ${known.slice(0, 40).join(", ") || "none"})`;
}

const isWrongKind = ({ problems }: Conformed) =>
  problems.some(({ at, isMismatch }) => isMismatch && at === "");

/** A constant often tells variants apart, as `action: "delete"` does, so filling it in would choose for the caller. */
const withConstantsRequired = ({ filled, problems, ...result }: Conformed): Conformed => ({
  ...result,
  problems: [...problems, ...filled.map((at) => ({ at, fault: "is required" }))],
  filled: [],
});

/** Of several failed variants, the one that the caller most likely meant. */
function closestFailure(value: unknown, failures: Conformed[]): Conformed {
  const distance = ({ problems, cost }: Conformed) =>
    cost +
    problems.reduce((sum, { at, isMismatch }) => sum + (isMismatch && /^\.[^.[]*$/.test(at) ? 5 : 1), 0);
  const [closest] = failures
    .filter((failure) => !isWrongKind(failure))
    .sort((a, b) => distance(a) - distance(b));
  const faults = new Set(failures.flatMap(({ problems }) => problems.slice(0, 1).map(({ fault }) => fault)));
  return closest ?? mismatch(value, [...faults].slice(0, 5).join(", or "));
}

/**
 * Checks values against shapes and converts them to what the shapes ask for, such as the digits of a 64-bit id
 * to a number. It reads a `oneOf` as an `anyOf`, because few descriptions keep their variants exclusive, and
 * leaves `format`, `not` and conditions to the API.
 */
export class Conformer {
  /** Nested variants would otherwise check the same value an exponential number of times. */
  readonly #known = new Map<Shape, Map<unknown, Conformed>>();

  constructor(private readonly mode: Mode) {}

  conform(value: unknown, shape: Shape): Conformed {
    const { choice } = shape;
    if (value === null && shape.nullable) return accepted(value);
    if (!choice) return this.#plain(value, shape);
    const known = this.#known.get(shape) ?? new Map<unknown, Conformed>();
    this.#known.set(shape, known);
    const result = known.get(value) ?? this.#choose(value, shape, choice);
    known.set(value, result);
    return result;
  }

  #choose(given: unknown, shape: Shape, choice: Choice): Conformed {
    const { property, variants, isMapped, isListed } = choice;
    const value = (property && typeof given === "string" && openJson(given)) || given;
    const tag = property && isObject(value) && value[property] != null ? toText(value[property]) : undefined;
    const tagged = variants.filter(({ tags }) => tag !== undefined && tags.includes(tag));
    if (tagged.length === 0 && tag !== undefined && isMapped && tag !== shape.named?.name) {
      const fault = `must be one of ${listValues(
        variants.flatMap(({ tags }) => tags),
        tag,
      )}`;
      return refused(value, { at: `.${property}`, fault });
    }
    if (tagged.length === 0 && !isListed) return this.conform(value, shape.choosing(choice));

    let results: Conformed[] = [];
    for (const { schema } of tagged.length > 0 ? tagged : variants) {
      const result = this.conform(value, shape.choosing(choice, schema));
      if (result.problems.length === 0 && result.cost === 0 && result.filled.length === 0) return result;
      results.push(result);
    }
    if (results.filter((result) => !isWrongKind(result)).length > 1)
      results = results.map(withConstantsRequired);
    const [best] = results.filter(({ problems }) => problems.length === 0).sort((a, b) => a.cost - b.cost);
    const withheld = results.find(({ problems }) => problems.some(({ isWithheld }) => isWithheld));
    return withheld ?? best ?? closestFailure(value, results);
  }

  #plain(given: unknown, shape: Shape): Conformed {
    // In 3.1 a file's schema may be empty.
    const types = likelyTypes(shape);
    const looksLikeFile = refersToFile(given) || (isObject(given) && "base64" in given);
    const isPart = this.mode.hasFileParts && (shape.isFile || ((!types || shape.isLink) && looksLikeFile));
    if (shape.isLink && refersToFile(given) && !isPart)
      return mismatch(given, "takes a URL here. A file can be sent to it only as multipart/form-data");
    const takesBase64 =
      this.mode.files && refersToFile(given) && types?.includes("string") && !types.includes("object");
    if (isPart || takesBase64) {
      const upload = toUpload(given, this.mode.files);
      if (typeof upload === "string") return mismatch(given, upload);
      return accepted(isPart ? upload : upload.bytes.toString("base64"));
    }
    const fits = (reading: unknown) => reading !== undefined && (!types || hasType(reading, types));
    const reading =
      fits(given) || given === null ? given : otherReadings(given, this.mode.asText ?? false).find(fits);
    if (shape.types && !fits(reading)) {
      return mismatch(given, `must be ${shape.types.join(" or ") || "null"}, not ${typeOf(given)}`);
    }
    // An API that also takes a list of records would get them unchecked.
    if (shape.isRestricted && Array.isArray(given) && !shape.items)
      return mismatch(given, "must be object, not array");
    const value = reading ?? given;
    const result = Array.isArray(value)
      ? this.#array(value, shape)
      : isObject(value)
        ? this.#object(value, shape)
        : accepted(value);
    const fault = limitFault(value, shape, this.mode.checksPatterns);
    if (fault) result.problems.unshift({ at: "", fault, isMismatch: fault.startsWith("must be one of") });
    if (value !== given || !fits(value)) result.cost++;
    return result;
  }

  #member(whole: Conformed, step: string, value: unknown, shape: Shape | undefined): unknown {
    if (!shape || whole.problems.length >= MAX_PROBLEMS) return value;
    const member = this.conform(value, shape);
    whole.cost += member.cost;
    for (const problem of member.problems) whole.problems.push({ ...problem, at: step + problem.at });
    for (const at of member.filled) whole.filled.push(step + at);
    for (const at of member.unlisted) whole.unlisted.push(step + at);
    return member.value;
  }

  #array(items: unknown[], { leadingItems, items: rest }: Shape): Conformed {
    const whole = accepted(items);
    whole.value = items.map((item, index) =>
      this.#member(whole, `[${index}]`, item, leadingItems[index] ?? rest),
    );
    return whole;
  }

  #object(given: Record<string, unknown>, shape: Shape): Conformed {
    const { asText, patch } = this.mode;
    const { properties, extras } = shape;
    const whole = accepted(given);
    const entries = Object.entries(given).filter(([, value]) => !(asText && value === null));
    const conformed = entries.map(([name, value]) => {
      const declared = properties.get(name) ?? extras;
      if (!declared) whole.cost += COST_OF_UNDECLARED;
      const isListed = declared
        ? !declared.is("readOnly")
        : properties.size === 0 || shape.required.has(name);
      if (!isListed) whole.unlisted.push(`.${name}`);
      const isWithheld = shape.withholds(name);
      const isUnknown = !declared && shape.isClosed && !shape.required.has(name);
      if ((isWithheld || isUnknown) && whole.problems.length < MAX_PROBLEMS) {
        const fault = isWithheld ? WITHHELD : unknownName(name, [...properties.keys()], "a field");
        whole.problems.push({ at: `.${name}`, fault, isWithheld });
      }
      return [name, patch && value === null ? null : this.#member(whole, `.${name}`, value, declared)];
    });
    const value = Object.fromEntries(conformed) as Record<string, unknown>;
    for (const name of patch ? [] : shape.required) {
      const field = properties.get(name);
      if (Object.hasOwn(value, name) || field?.is("readOnly")) continue;
      // A form's fields are parameters, so they take their defaults too.
      const implied = asText || field?.isConstant ? field?.implied : undefined;
      if (implied === undefined) whole.problems.push({ at: `.${name}`, fault: "is required" });
      else {
        value[name] = implied;
        if (field?.isConstant) whole.filled.push(`.${name}`);
      }
    }
    return { ...whole, value };
  }
}
