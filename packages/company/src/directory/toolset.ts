import { defineToolset, setting, z } from "@kumiki/core/toolset";
import { createService } from "../service/service.js";
import { serviceSettings } from "../service/settings.js";
import { activeProjects } from "./active-projects.js";
import { checkLookup } from "./check.js";
import { getEmployeeInfo } from "./get-employee-info.js";
import { createLookups } from "./lookups.js";

const OFF = "off";

const pathOrOff = (pattern: RegExp, example: string) =>
  z
    .string()
    .transform((text) => text.normalize("NFKC").trim())
    .transform((text) => (text.toLowerCase() === OFF ? OFF : text))
    .refine((text) => text === OFF || pattern.test(text), `must be a path such as ${example}, or ${OFF}`)
    .default(example);

export const directory = defineToolset({
  name: "directory",
  description: "Employees and active projects, from your company's API",
  settings: {
    ...serviceSettings,
    url: { ...serviceSettings.url, schema: setting.url() },
    employeePath: {
      env: "INTERNAL_API_EMPLOYEE_PATH",
      schema: pathOrOff(/^\/[^{}#]*\{[^{}]+\}[^{}#]*$/, "/employees/{id}"),
      description: "Where get-employee-info looks, under the base URL, or off",
    },
    projectsPath: {
      env: "INTERNAL_API_PROJECTS_PATH",
      schema: pathOrOff(/^\/[^{}#]*$/, "/projects?status=active"),
      description: "Where internal://projects/active looks, under the base URL, or off",
    },
  },
  setup(settings, scope) {
    const service = createService(settings, scope);
    const lookUp = createLookups(settings, service);
    const at = (variable: string, template: string) =>
      template === OFF ? undefined : lookUp(variable, template);
    const employee = at("INTERNAL_API_EMPLOYEE_PATH", settings.employeePath);
    const projects = at("INTERNAL_API_PROJECTS_PATH", settings.projectsPath);
    return {
      tools: employee ? [getEmployeeInfo(employee)] : [],
      resources: projects ? [activeProjects(projects)] : [],
      check: ({ signal }) =>
        Promise.all([employee, projects].flatMap((lookup) => (lookup ? [checkLookup(lookup, signal)] : []))),
      close: service.close,
    };
  },
});
