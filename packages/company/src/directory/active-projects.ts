import type { Resource } from "@kumiki/core/toolset";
import type { Lookup } from "./lookups.js";

export const activeProjects = (projects: Lookup): Resource => ({
  uri: "internal://projects/active",
  name: "active-projects",
  description: "The company's active projects",
  mimeType: "application/json",
  read: ({ signal }) => projects.fetch(signal),
});
