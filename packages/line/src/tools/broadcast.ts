import { type CallContext, defineTool, type Middleware, ToolError, z } from "@kumiki/core/toolset";
import type { Open } from "../channel.js";
import { contentAsInSend } from "../content/input.js";
import { filterInput } from "../filter.js";
import type { TargetInput } from "../recipients.js";
import { idsOf, tableInput } from "../table-ids.js";

const MAX_RECIPIENTS = 20_000;

/** Puts a table's IDs in place of user_ids. `source` says where they came from. */
async function withTable(args: TargetInput & Parameters<typeof idsOf>[0], context: CallContext) {
  if (args.table === undefined) return { input: args, source: undefined };
  const { ids, source } = await idsOf(args, MAX_RECIPIENTS, context);
  // With no IDs, a filter would reach every friend instead.
  if (ids.length === 0) throw new ToolError(`The table ${args.table} has no user IDs, so nothing was sent.`);
  return { input: { ...args, user_ids: ids }, source };
}

export const broadcast = (open: Open) =>
  defineTool({
    name: "line_broadcast",
    description: "Send to many LINE users, with content as in line_send_message. It asks first.",
    effect: "destructive",
    input: {
      user_ids: z.array(z.string()).max(MAX_RECIPIENTS).optional().describe("Recipients"),
      ...tableInput,
      all: z.boolean().optional().describe("Or every friend"),
      audience_id: z.coerce.number().optional().describe("Or an audience"),
      filter: filterInput.optional().describe("Of all friends or the audience"),
      ...contentAsInSend,
    },
    workbenchArguments: ["table", "column", "image"],
    async preview(args, context) {
      if (args.dry_run) return undefined;
      const { recipients, broadcasts, withPicture } = await open();
      const { input, source } = await withTable(args, context);
      const content = await withPicture(args, context);
      return { ...(await broadcasts.preview(recipients.target(input), content, context.signal)), ...source };
    },
    async run(args, context) {
      const { recipients, broadcasts, withPicture } = await open();
      const { input } = await withTable(args, context);
      return broadcasts.send(recipients.target(input), await withPicture(args, context), context);
    },
  });

/**
 * A confirmation holds for one set of arguments. With an uploaded audience's size among them, it cannot reach people
 * who were added after the preview. Other audiences, such as those who clicked, grow by themselves.
 */
export const pinAudienceSize =
  (open: Open, servedName: (tool: string) => string): Middleware =>
  async (call, next) => {
    const { args, signal } = call;
    if (typeof args.audience_id === "number" && call.tool === servedName("line_broadcast")) {
      const { type, count } = await (await open()).audiences.ready(args.audience_id, signal);
      if (type === "UPLOAD") call.args = { ...args, audienceSize: count };
    }
    return next();
  };
