import { nameKey } from "../../service/names.js";
import type { ConnectionSettings } from "../../service/settings.js";
import { basePathOf } from "../../service/urls.js";
import type { Endpoint } from "../description/operations.js";
import { nameOfVariable, VARIABLE, variablesOf } from "../description/variables.js";
import { asRead, readingsOf, Route } from "./route.js";

/** Whether a request may go to a whole path, for a caller with these fixed values. */
export type OwnPaths = (texts: Map<string, string>) => (path: string, method: string) => boolean;

const keyOf = (variable: string) => nameKey(nameOfVariable(variable));

/** Keeps links, redirects and values with slashes from a path whose fixed variable has someone else's value. */
export function createOwnPaths(
  { url, parameters = {} }: ConnectionSettings,
  endpoints: Endpoint[],
): OwnPaths {
  const keys = new Set(Object.keys(parameters).map(nameKey));
  if (!url || keys.size === 0) return () => () => true;
  const basePath = basePathOf(new URL(url));
  const routes = endpoints.map(({ method, path, route = path }) => ({
    method,
    template: basePath + route,
    route: new Route(basePath + route),
  }));
  const owned = routes.filter(({ template }) =>
    variablesOf(template).some((variable) => keys.has(keyOf(variable))),
  );

  return (texts) => (path, method) => {
    const readings = readingsOf(path);
    const [asSent = []] = readings;
    const fill = (variable: string) => {
      const text = keys.has(keyOf(variable)) ? texts.get(keyOf(variable)) : undefined;
      return text === undefined ? variable : encodeURIComponent(text);
    };
    const isOwn = (template: string) => {
      const filled = template.replace(VARIABLE, fill);
      return [filled, filled.replaceAll("%2F", "/")].some((one) => new Route(one).matches(asSent));
    };
    const hasMethod = (one: { method: string }) => one.method === asRead(method);
    return owned
      .filter((one) => hasMethod(one) && readings.some((segments) => one.route.matches(segments)))
      .every(
        ({ template, route }) =>
          isOwn(template) ||
          routes.some(
            (other) => hasMethod(other) && other.route.matches(asSent) && other.route.outranks(route),
          ),
      );
  };
}
