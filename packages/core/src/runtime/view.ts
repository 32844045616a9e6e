import type { Prompt } from "../define/prompt.js";
import type { Tool } from "../define/tool.js";
import { SettingsError, ToolError } from "../errors.js";
import { getOrInsert } from "../maps.js";
import type { ActiveCall, Origin } from "../pipeline/call.js";
import {
  type PipelineOptions,
  type ServedResource,
  type ServedTool,
  serveResource,
  serveTool,
} from "../pipeline/pipeline.js";
import { LOCAL_USER, type Principal } from "../pipeline/principal.js";
import { withoutWorkbench } from "../pipeline/save-rows.js";
import { rightOf } from "./access.js";
import type { Instance } from "./instance.js";
import { guideFor } from "./instructions.js";
import { type Prefixed, renamerOf, underPrefix } from "./names.js";
import type { Services } from "./services.js";

const MAX_CALL_DEPTH = 8;

export interface VisibleTool extends ServedTool {
  /** The name that its toolset gave it. */
  ownName: string;
  instance: Instance;
}

export interface VisiblePrompt extends Omit<Prompt, "text"> {
  text: (args: Record<string, string | undefined>) => string;
}

/** What one caller may see and use. */
export interface View {
  /** By the name that is served. */
  tools: Map<string, VisibleTool>;
  resources: ServedResource[];
  prompts: VisiblePrompt[];
  workbench?: Instance["parts"]["workbench"];
  /** Their part of the server's instructions. */
  guide: string[];
}

export type ViewFor = (principal?: Principal) => View;

type Offer = Prefixed & { instance: Instance };

const isNamed = (name: string, { ownName, tool }: Prefixed["tools"][number]) =>
  name === ownName || name === tool.name;

/** Applies each instance's `only`, and read-only mode. */
function filtered(offers: Offer[], { readOnly, log }: Services): Offer[] {
  return offers.map((offer) => {
    const { only } = offer.instance;
    // One filter may span several toolsets, as it does in `mount`.
    const sharing = offers.filter(({ instance }) => instance.only === only);
    const offered = sharing.flatMap(({ tools }) => tools);
    for (const stray of only?.filter((name) => !offered.some((each) => isNamed(name, each))) ?? []) {
      const owners = sharing.map(({ instance }) => instance.name).join(" or ");
      const choices = offered.map(({ ownName }) => ownName).join(", ");
      const problem = `"only" names ${stray}, which is not a tool of ${owners}. The tools are ${choices}.`;
      // An upstream can drop a tool at any time, and that must not stop a config file's other instances.
      if (offer.instance.listsFromUpstream && offer.instance.fromFile) log(problem);
      else throw new SettingsError(problem);
    }
    const tools = offer.tools
      .filter((each) => only?.some((name) => isNamed(name, each)) ?? true)
      .filter(({ tool }) => tool.effect === "read" || !readOnly);
    return { ...offer, tools };
  });
}

function assertUnique(kind: string, offers: Offer[], namesOf: (offer: Offer) => string[]): void {
  const owners = new Map<string, string>();
  for (const offer of offers) {
    for (const name of namesOf(offer)) {
      const [first, owner] = [owners.get(name), offer.instance.name];
      if (first)
        throw new SettingsError(
          `The ${kind} ${name} comes from both ${first} and ${owner}. Give one a prefix.`,
        );
      owners.set(name, owner);
    }
  }
}

/**
 * The tools that `name` may mean when a handler of `from` calls it. The instance's own tool comes first, then a tool
 * that is served under exactly that name, and then other instances' tools that had the name before their prefix.
 */
function toolsNamed(name: string, tools: View["tools"], from: Instance): VisibleTool[] {
  const unprefixed = [...tools.values()].filter(({ ownName }) => ownName === name);
  // An own tool that is hidden from this caller must not give way to another system's tool of the same name.
  if (from.parts.tools?.some((own) => own.name === name))
    return unprefixed.filter(({ instance }) => instance === from);
  const served = tools.get(name);
  return served ? [served] : unprefixed;
}

/** Applies prefixes, filters and read-only mode once, and each caller's groups on request. */
export function createViews(instances: Instance[], services: Services): ViewFor {
  const offers = filtered(
    instances.map((instance) => ({ instance, ...underPrefix(instance, services.log) })),
    services,
  );
  assertUnique("tool", offers, ({ tools }) => tools.map(({ tool }) => tool.name));
  assertUnique("resource", offers, ({ resources }) => resources.map(({ uri }) => uri));
  assertUnique("prompt", offers, ({ prompts }) => prompts.map(({ name }) => name));
  const [provider, second] = instances.filter(({ parts }) => parts.workbench);
  if (second)
    throw new SettingsError(`${provider?.name} and ${second.name} are both a workbench. Serve only one.`);
  services.discardFiles = provider?.parts.discardFiles;

  /** Serves `tools.call` for one instance's handlers. */
  const callsFrom =
    (instance: Instance) => async (name: string, args: ActiveCall["args"], origin: Origin) => {
      const { parent: from, mayWrite } = origin;
      function refusal(reason: string): ToolError {
        services.audit?.record({
          requestId: from.requestId,
          caller: from.caller,
          tool: name,
          via: from.tool,
          outcome: "refused",
          startedAt: Date.now(),
        });
        return new ToolError(`${from.tool} cannot call ${name}: ${reason}.`);
      }
      const matches = toolsNamed(name, viewFor(from.request.principal).tools, instance);
      const [tool] = matches;
      if (!tool) throw refusal("no such tool is served to this caller");
      if (matches.length > 1)
        throw refusal(`that could be ${matches.map(({ listing }) => listing.name).join(" or ")}`);
      if (tool.effect !== "read" && !mayWrite)
        throw refusal("only the run of a tool that writes may call one that does");
      if (from.chain.length >= MAX_CALL_DEPTH)
        throw refusal(`calls are nested deeper than the limit of ${MAX_CALL_DEPTH}`);
      return tool.callFrom(args, origin);
    };

  const served = offers.map(({ instance, tools, resources, prompts }) => {
    const options: PipelineOptions = {
      ...services,
      instance: instance.name,
      masker: instance.masker,
      destinations: instance.destinations,
      workbenchFor: provider && (({ principal }) => viewFor(principal).workbench),
      middleware: [...services.middleware, ...(instance.parts.middleware ?? [])],
      rename: renamerOf(instance),
      callOther: callsFrom(instance),
    };
    return {
      instance,
      prompts,
      resources: resources.map((resource) => serveResource(resource, options)),
      tools: tools.map(({ ownName, tool }) => {
        const serve = (variant: Tool) => ({ ...serveTool(variant, options), ownName, instance });
        const usual = serve(provider ? tool : withoutWorkbench(tool));
        const differs = provider && (tool.rows ?? tool.workbenchArguments);
        return (hasWorkbench: boolean) => (differs && !hasWorkbench ? serve(withoutWorkbench(tool)) : usual);
      }),
    };
  });

  function buildView(principal: Principal | undefined): View {
    const visible = served.filter(({ instance }) => rightOf(instance.access, principal) !== "none");
    const workbench = visible.find(({ instance }) => instance === provider)?.instance.parts.workbench;
    const allowed = visible.flatMap(({ instance, tools: all }) =>
      all
        .map((variant) => variant(workbench !== undefined))
        .filter(({ effect }) => effect === "read" || rightOf(instance.access, principal) === "write"),
    );
    const tools = new Map(allowed.map((tool) => [tool.listing.name, tool]));
    const prompts = visible.flatMap(({ instance, prompts: all }) => {
      const servedName = (name: string) => toolsNamed(name, tools, instance)[0]?.listing.name;
      return all
        .filter(({ needs = [] }) => needs.every(servedName))
        .map((prompt): VisiblePrompt => ({
          ...prompt,
          text: (args) => services.redactor.data(prompt.text(args, servedName)),
        }));
    });
    const shown = visible.map(({ instance }) => ({
      instance,
      ownNames: new Set(allowed.filter((tool) => tool.instance === instance).map(({ ownName }) => ownName)),
    }));
    const resources = visible.flatMap((each) => each.resources);
    return { tools, resources, prompts, workbench, guide: guideFor(shown) };
  }

  /** Callers with the same rights share a view. */
  const views = new Map<string, View>();
  const known = new WeakMap<object, View>();

  function viewFor(principal?: Principal): View {
    return getOrInsert(known, principal ?? LOCAL_USER, () => {
      const rights = instances.map(({ access }) => rightOf(access, principal)).join();
      return getOrInsert(views, rights, () => buildView(principal));
    });
  }
  return viewFor;
}
