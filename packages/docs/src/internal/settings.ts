import { setting, type SettingsOf, z } from "@kumiki/core/toolset";

export const settings = {
  dir: {
    env: "DOCS_DIR",
    path: true,
    schema: setting.path().pipe(z.string().min(1)).optional(),
    description: "A folder of documents to search, such as a git checkout or a network share",
  },
  exclude: {
    env: "DOCS_EXCLUDE",
    // A comma between braces belongs to its glob.
    schema: z
      .union([z.string().transform((text) => text.split(/[,;，、\n](?![^{]*\})/)), z.array(z.string())])
      .pipe(z.array(setting.path()))
      .transform((globs) => globs.filter(Boolean))
      .optional(),
    description: "Comma-separated globs for what to leave out of the folder, such as drafts/**,*.{csv,xlsx}",
  },
  apiUrl: {
    env: "DOCS_API_URL",
    schema: setting.url().optional(),
    description: "Base URL of a documents service that answers GET /api/search",
  },
  apiToken: {
    env: "DOCS_API_TOKEN",
    schema: setting.token().optional(),
    description: "Bearer token for the documents service, from whoever runs it",
    secret: true,
    sentTo: "apiUrl",
  },
  openSearchUrl: {
    env: "DOCS_OPENSEARCH_URL",
    schema: setting.url().optional(),
    description: "An OpenSearch index that the index command fills, as https://USER:PASSWORD@HOST:9200/INDEX",
  },
};

export type Settings = SettingsOf<typeof settings>;
