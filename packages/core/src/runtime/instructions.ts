import { isPerson, type Principal } from "../pipeline/principal.js";
import { SAMPLE_NOTICE } from "../pipeline/result.js";
import type { Instance } from "./instance.js";
import { renamerOf } from "./names.js";
import type { Services } from "./services.js";

/** An instance, and the names that it gave to the tools which this caller may use. */
export interface Shown {
  instance: Instance;
  ownNames: Set<string>;
}

/** The instance's own sentences, without those about a tool or argument that this caller does not have. */
function guideTo({ instance, ownNames }: Shown, hasWorkbench: boolean): string {
  const { name, description, prefix, parts } = instance;
  const hidden = new Set(parts.tools?.map((tool) => tool.name).filter((own) => !ownNames.has(own)));
  if (!hasWorkbench) hidden.add("saveAs");
  const sentences = (parts.instructions ?? "")
    .split(/(?<=\.) +|\n/)
    .filter((sentence) => !sentence.match(/[\w-]+/g)?.some((word) => hidden.has(word)))
    .join(" ");
  const lead = description && `${name}${prefix ? ` (its tools begin with ${prefix})` : ""}: ${description}`;
  return [lead, renamerOf(instance)?.(sentences) ?? sentences].filter(Boolean).join("\n");
}

/** What the model is told of the toolsets that one caller may use. */
export function guideFor(shown: Shown[]): string[] {
  const hasWorkbench = shown.some(({ instance }) => instance.parts.workbench);
  return [...new Set(shown.map((each) => guideTo(each, hasWorkbench)))];
}

/** The server's instructions for one caller, if there is anything to say. */
export function instructionsFor(
  guide: string[],
  services: Services,
  principal?: Principal,
): string | undefined {
  const { name, email } = principal?.caller ?? {};
  // A name comes from outside, so it is quoted as data.
  const person = JSON.stringify({ name, email });
  const parts = [
    services.sample && SAMPLE_NOTICE,
    services.instructions,
    isPerson(principal) && `The signed-in person is ${person}. "I" and "my" mean this person.`,
    ...guide,
  ];
  return services.redactor.data(parts.filter(Boolean).join("\n\n")) || undefined;
}
