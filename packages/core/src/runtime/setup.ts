import { checkParts, type Scope, type ToolsetParts } from "../define/toolset.js";
import { SettingsError } from "../errors.js";
import { createMasker, type Masker, type Masks } from "../secrets/masker.js";
import { secretsIn } from "../settings/secrets.js";
import { parseSettings } from "../settings/resolve.js";
import type { Instance, InstanceConfig } from "./instance.js";
import { renamerOf } from "./names.js";
import type { Services } from "./services.js";

/** Parses the settings of a configured instance, and tells the redactor of their secrets. */
export function settingsOf(
  { toolset, env }: InstanceConfig,
  { redactor }: Services,
): Record<string, unknown> {
  const settings = parseSettings(toolset.settings, toolset.options, env);
  redactor.add(secretsIn(toolset.settings, settings));
  return settings;
}

/** `KUMIKI_MASK` applies to every instance, but `KUMIKI_UNMASK` never to one from a config file. */
const masksOf = ({ mask = [], unmask = [], fromFile }: InstanceConfig, shared: Masks): Masks => ({
  mask: [...shared.mask, ...mask],
  unmask: fromFile ? unmask : shared.unmask,
});

/** The hosts and paths among an instance's settings. A credential in a URL may change without changing the system. */
const destinationsIn = (settings: object): string[] =>
  Object.values(settings).flatMap((value) =>
    typeof value === "string" && URL.canParse(value) ? new URL(value).host + new URL(value).pathname : [],
  );

/** Reads the settings and sets the toolset up. It is a promise only where the toolset's `setup` returns one. */
export function instantiate(config: InstanceConfig, services: Services): Instance | Promise<Instance> {
  // The names of the tools are known only once `setup` has returned.
  let rename = renamerOf(config);
  const hint = (text: string) => rename?.(text) ?? text;
  const masks = masksOf(config, services.scope.masks);
  const settings = settingsOf(config, services);
  let masker: Masker | undefined;
  const scope: Scope = {
    ...services.scope,
    masks,
    redact: (data) => services.scope.redact(masker?.data(data) ?? data),
    hint,
    log: (message) => services.log(hint(message)),
  };

  function withParts(parts: ToolsetParts, listsFromUpstream = false): Instance {
    checkParts(config.name, parts);
    rename = renamerOf({ ...config, parts });
    if (parts.personalData) masker = createMasker(masks);
    else if (config.mask?.length)
      throw new SettingsError(
        `"mask" has no effect on ${config.name}. Masks apply to API, GraphQL and remote results. ` +
          "SQL can rename a column, so keep one from a database account with grants.",
      );
    // Sample systems get another port in each process.
    const destinations = () => (services.sample ? [] : destinationsIn(settings));
    return { ...config, parts, masker, destinations, listsFromUpstream };
  }
  const parts = config.toolset.setup(settings, scope);
  return parts instanceof Promise ? parts.then((ready) => withParts(ready, true)) : withParts(parts);
}
