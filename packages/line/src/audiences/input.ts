import { z } from "@kumiki/core/toolset";
import { tableInput } from "../table-ids.js";

export const audienceInput = {
  name: z.string().trim().max(120).describe("Name"),
  user_ids: z.array(z.string()).optional().describe("Members"),
  ...tableInput,
};

export type AudienceInput = z.output<z.ZodObject<typeof audienceInput>>;
