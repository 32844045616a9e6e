import { defineToolset, lazy, type ToolsetParts } from "@kumiki/core/toolset";
import { servedBy } from "../service/parts.js";
import { createService } from "../service/service.js";
import { graphqlSettings } from "./settings.js";
import { describeGraphql, queryGraphql, writeGraphql } from "./tools.js";

const HOW_TO_READ =
  "For the company's GraphQL API, find fields with describe-graphql and read them with query-graphql. " +
  "To count, sum or join a list, give query-graphql a saveAs, which fetches every page, and then use query-tables.";
const HOW_TO_WRITE = "Mutations go through write-graphql.";

/** The tools that describe a GraphQL schema, run queries, and run the mutations that you allow. */
export const graphql = defineToolset({
  name: "graphql",
  description: "Your company's GraphQL API",
  settings: graphqlSettings,
  setup(settings, scope) {
    const { deny, writes, confirm } = settings;
    const service = createService(settings, scope, { name: "GraphQL API", declarations: graphqlSettings });
    const open = lazy(async () => (await import("./client.js")).createClient(settings, service, scope)).get;
    const describe = describeGraphql(open);
    const canWrite = writes.length > 0;
    const parts: ToolsetParts = servedBy(
      service,
      {
        tools: [describe, queryGraphql(open), ...(canWrite ? [writeGraphql(open)] : [])],
        personalData: true,
        instructions: canWrite ? `${HOW_TO_READ} ${HOW_TO_WRITE}` : HOW_TO_READ,
        check: async (context) => (await open()).check(context),
        close: service.close,
      },
      [describe],
    );
    if (deny.length + writes.length + confirm.length === 0) return parts;
    return open()
      .then((client) => client.checkLists())
      .then(
        () => parts,
        async (error: unknown) => {
          await service.close();
          throw error;
        },
      );
  },
});
