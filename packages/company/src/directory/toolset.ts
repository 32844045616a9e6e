import { defineToolset, type Resource, RESULT_BUDGET, setting, z } from "@kumiki/core/toolset";
import { pools } from "../api/subprocess/pools.js";
import { servedBy, uncheckedAsCaller } from "../service/parts.js";
import { createService } from "../service/service.js";
import { INTERNAL_API, serviceSettings } from "../service/settings.js";
import { checkLookup } from "./check.js";
import { getEmployeeInfo } from "./get-employee-info.js";
import { createLookups, type Lookup } from "./lookups.js";

const OFF = "off";
/** Core never cuts a resource, and no client could use more than this. */
const RESOURCE_BUDGET = 2_000_000;

const pathOrOff = (pattern: RegExp, example: string) =>
  z
    .string()
    .transform((text) => text.normalize("NFKC").trim())
    .transform((text) => (text.toLowerCase() === OFF ? OFF : text))
    .refine((text) => text === OFF || pattern.test(text), `must be a path such as ${example}, or ${OFF}`)
    .default(example);

const activeProjects = (projects: Lookup): Resource => ({
  uri: "internal://projects/active",
  name: "active-projects",
  description: "The company's active projects",
  mimeType: "application/json",
  read: (context) => projects.fetch(context),
});

/** The tools that look up employees and active projects in your company's API. */
export const directory = defineToolset({
  name: "directory",
  description: "Employees and active projects, from your company's API",
  settings: {
    ...serviceSettings,
    url: { ...serviceSettings.url, schema: setting.url() },
    employeePath: {
      env: "INTERNAL_API_EMPLOYEE_PATH",
      schema: pathOrOff(/^\/[^{}#]*(\{[^{}]+\}[^{}#]*)+$/, "/employees/{id}"),
      description: "Where get-employee-info looks, under the base URL, or off",
    },
    projectsPath: {
      env: "INTERNAL_API_PROJECTS_PATH",
      schema: pathOrOff(/^\/[^{}#]*(\{[^{}]+\}[^{}#]*)*$/, "/projects?status=active"),
      description: "Where internal://projects/active looks, under the base URL, or off",
    },
  },
  setup(settings, scope) {
    const service = createService(settings, scope, INTERNAL_API);
    const lookUp = createLookups(settings, { service, scope, pools });
    const at = (variable: string, template: string, takesId: boolean, cutTo: number) =>
      template === OFF ? undefined : lookUp({ variable, template, takesId, cutTo });
    const employee = at("INTERNAL_API_EMPLOYEE_PATH", settings.employeePath, true, RESULT_BUDGET);
    const projects = at("INTERNAL_API_PROJECTS_PATH", settings.projectsPath, false, RESOURCE_BUDGET);
    return servedBy(service, {
      personalData: true,
      tools: employee ? [getEmployeeInfo(employee)] : [],
      resources: projects ? [activeProjects(projects)] : [],
      check: async (context) =>
        service.actsAsCaller
          ? [uncheckedAsCaller]
          : Promise.all(
              [employee, projects].flatMap((lookup) => (lookup ? [checkLookup(lookup, context)] : [])),
            ),
      close: service.close,
    });
  },
});
