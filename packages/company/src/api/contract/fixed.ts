import { nameKey, templatesOf } from "../../service/names.js";
import type { Slot } from "../../service/service.js";
import type { ConnectionSettings } from "../../service/settings.js";
import type { Description } from "../description/load.js";
import { OPEN, HIDDEN, textOf } from "../description/nodes.js";
import type { Operation } from "../description/operations.js";
import type { Schemas } from "../schema/schemas.js";
import { describedAsImpersonating, isReserved, securitySchemesOf } from "./reserved.js";
import { readParameters } from "./read.js";
import type { Contract, Parameter } from "./types.js";

const without = (schema: unknown, fields: string[]) =>
  fields.length > 0 ? { allOf: [schema], properties: {}, [HIDDEN]: fields } : schema;

const distinct = (slots: Slot[]) => [
  ...new Map(
    slots.map(({ location, name }) => [`${location} ${nameKey(name)}`, { location, name }]),
  ).values(),
];

/** Decides where in each operation's request the operator's fixed headers and parameters go. */
export class FixedParameters {
  /** The templates of the parameters, and those of the headers too, by `nameKey`. */
  readonly #parameters: Map<string, string>;
  readonly #all: Map<string, string>;
  #everywhere: Slot[] | undefined;

  constructor(
    private readonly settings: ConnectionSettings,
    private readonly description: Description,
    private readonly schemas: Schemas,
  ) {
    const byKey = (entries: [string, string][]) =>
      new Map(entries.map(([name, text]) => [nameKey(name), text]));
    this.#parameters = byKey(Object.entries(settings.parameters ?? {}));
    this.#all = byKey(templatesOf(settings));
  }

  /** Where a request to the operation takes fixed values, outside its body. */
  slotsOf(operation: Operation): Slot[] {
    if (this.#all.size === 0) return [];
    const own = this.#declaredBy(operation).flatMap((parameter) => this.#slotsIn(parameter));
    const isOwn = ({ name }: Slot) => own.some((slot) => nameKey(slot.name) === nameKey(name));
    const placed = [...own, ...this.everywhere.filter((slot) => !isOwn(slot))];
    // Any of the others may be a query parameter of an endpoint that nothing describes.
    const others = Object.keys(operation.node[OPEN] ? (this.settings.parameters ?? {}) : {})
      .filter((name) => !placed.some((slot) => nameKey(slot.name) === nameKey(name)))
      .map((name): Slot => ({ location: "query", name }));
    return distinct([...placed, ...others]);
  }

  /**
   * What goes with every request: a credential, a parameter that says whom to act as, and one that no operation
   * declares. Descriptions often leave these out, and a request without them would run with the service's rights.
   */
  get everywhere(): Slot[] {
    if (this.#everywhere || this.#parameters.size === 0) return this.#everywhere ?? [];
    const schemes = securitySchemesOf(this.description)
      .filter((scheme) => scheme.type === "apiKey")
      .map((scheme) => ({ location: textOf(scheme.in), name: textOf(scheme.name) }) as Slot);
    const declared = this.description.operations
      .flatMap((operation) => this.#declaredBy(operation))
      .filter((parameter) => this.#slotsIn(parameter).length > 0);
    const impersonating = new Set(describedAsImpersonating(declared));
    const slots = declared.flatMap((parameter) => this.#slotsIn(parameter));

    return (this.#everywhere = Object.keys(this.settings.parameters ?? {}).flatMap((name): Slot[] => {
      const isIt = (slot: Slot) => nameKey(slot.name) === nameKey(name);
      const acting = slots.filter((slot) => isReserved(impersonating, slot.location, slot.name));
      const known = [...schemes, ...acting].find(isIt);
      if (known) return [known];
      return slots.some(isIt) ? [] : [{ location: "query", name }];
    }));
  }

  /** The contract as the model sees it, with what the server fills in set apart. */
  hide(operation: Operation, contract: Contract): Contract {
    if (this.#all.size === 0) return contract;
    const { parameters, body } = contract;
    const isFixedPath = (one: Parameter) => one.location === "path" && this.#slotsIn(one).length > 0;
    // Filled into an update, an optional field such as an owner would change what nobody asked to change.
    const isUpdate = operation.method !== "POST" || operation.path.endsWith("}");
    const formats = body?.formats.map((format) => {
      const { properties, required } = this.schemas.shapeOf([format.schema]);
      const hidden = [...properties.keys()].filter((field) => this.#all.has(nameKey(field)));
      const names = hidden.filter((field) => required.has(field) || !isUpdate);
      return { ...format, schema: without(format.schema, hidden), fixed: { names, schema: format.schema } };
    });
    return {
      ...contract,
      parameters: parameters
        .filter((one) => !isFixedPath(one))
        .map((one) => ({ ...one, schema: without(one.schema, this.#fieldsIn(one)) })),
      body: body && { ...body, formats: formats as typeof body.formats },
      fixed: {
        slots: this.slotsOf(operation),
        // A slash in a caller's own value is text, and never the start of another segment.
        inPath: parameters
          .filter(isFixedPath)
          .map((one) =>
            this.#parameters.get(nameKey(one.name))?.includes("/") ? one : { ...one, span: undefined },
          ),
      },
    };
  }

  #declaredBy(operation: Operation): Parameter[] {
    try {
      return readParameters(operation, this.description).parameters;
    } catch {
      // Such an operation cannot be called, and the contract says why.
      return [];
    }
  }

  #slotsIn(parameter: Parameter): Slot[] {
    const { location, name } = parameter;
    // A fixed header goes with every request as it is. It also fills a query parameter or cookie of its name.
    const fixed = location === "path" || location === "header" ? this.#parameters : this.#all;
    const names = fixed.has(nameKey(name))
      ? [name]
      : this.#fieldsIn(parameter).map((field) => sentName(parameter, field));
    return names.map((sent) => ({ location, name: sent }));
  }

  /** The fixed fields of an object whose fields are sent as query parameters of their own. */
  #fieldsIn(parameter: Parameter): string[] {
    const { location, mediaType, explode, style, schema } = parameter;
    if (location !== "query" || mediaType || !(explode || style === "deepObject")) return [];
    const fields = [...this.schemas.shapeOf([schema]).properties.keys()];
    return fields.filter((field) => this.#all.has(nameKey(sentName(parameter, field))));
  }
}

const sentName = ({ name, style }: Parameter, field: string) =>
  style === "deepObject" ? `${name}[${field}]` : field;
