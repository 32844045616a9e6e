import { coreSettings } from "../../packages/core/src/settings/core-settings.js";
import { commandOf, type Package } from "../workspace.js";
import { type Variable, variablesOf } from "./toolsets.js";

const readOnly: Variable = { ...coreSettings.readOnly, required: false };

/** Claude Desktop passes none of the shell's variables to a bundle. */
const NETWORK = [
  { env: "HTTPS_PROXY", description: "The proxy for https:// requests", secret: true },
  { env: "NO_PROXY", description: "Hosts that are reached without the proxy" },
  { env: "NODE_EXTRA_CA_CERTS", description: "The file of a private CA's certificate" },
];

/** Ties a package to its GitHub repository, as provenance and the MCP registry require. */
export function withRepository(published: Package, repository: string): Package {
  const { folder, manifest } = published;
  const source = { type: "git", url: `git+https://github.com/${repository}.git`, directory: folder };
  const mcpName = `io.github.${repository.replace(/\/.*/, "")}/${commandOf(published)}`;
  return { folder, manifest: { ...manifest, repository: source, ...(manifest.bin && { mcpName }) } };
}

/** The app's entry in the MCP registry. */
export function serverJson(app: Package): object {
  const { name, mcpName, description, version, repository } = app.manifest;
  const environmentVariables = [...variablesOf(app), readOnly].map((variable) => ({
    name: variable.env,
    description: variable.description,
    isRequired: variable.required,
    isSecret: variable.secret ?? false,
  }));
  return {
    $schema: "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json",
    name: mcpName,
    description,
    version,
    ...(repository && {
      repository: {
        url: repository.url.replace(/^git\+|\.git$/g, ""),
        source: "github",
        subfolder: app.folder,
      },
    }),
    packages: [
      { registryType: "npm", identifier: name, version, transport: { type: "stdio" }, environmentVariables },
    ],
  };
}

/** The manifest of the app's bundle for Claude Desktop. */
export function bundleManifest(app: Package): object {
  const { description, version } = app.manifest;
  const variables: Omit<Partial<Variable>, "schema">[] = [...variablesOf(app), readOnly, ...NETWORK];
  const byKey = variables.map(({ env = "", ...rest }) => ({ key: env.toLowerCase(), env, ...rest }));
  const field = ({ env, description: help, required = false, secret = false }: (typeof byKey)[number]) => ({
    type: env.endsWith("_DIR") ? "directory" : "string",
    title: env,
    description: help,
    required,
    sensitive: secret,
  });
  return {
    manifest_version: "0.3",
    name: commandOf(app),
    version,
    description,
    author: { name: "The Kumiki contributors" },
    license: "MIT",
    server: {
      type: "node",
      entry_point: "dist/cli.js",
      mcp_config: {
        command: "node",
        args: ["${__dirname}/dist/cli.js"],
        env: Object.fromEntries(byKey.map(({ key, env }) => [env, `\${user_config.${key}}`])),
      },
    },
    user_config: Object.fromEntries(byKey.map((variable) => [variable.key, field(variable)])),
    compatibility: { runtimes: { node: ">=20.19.0" } },
  };
}
