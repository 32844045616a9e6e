import { boundedText, z } from "@kumiki/core/toolset";

const values = (description: string) => z.record(z.string(), z.unknown()).optional().describe(description);

export const operation = z.string().describe('An operationId or "METHOD /path", from search-api');

export const select = boundedText(2000)
  .optional()
  .describe("JMESPath that trims the reply's body, such as items[].{id: id, name: name}");

/** What call-api and write-api both take. */
export const callArguments = {
  operation,
  path: values("Path parameters"),
  query: values("Query parameters"),
  headers: values("Declared headers"),
  cookies: values("Declared cookies"),
  body: z
    .unknown()
    .optional()
    .describe('Any JSON. Give integers over 2^53 as strings, and a file as {"file": …} or base64'),
  select,
};

export const WHEN_CUT = "See note.";
