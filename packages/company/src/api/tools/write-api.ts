import { defineTool } from "@kumiki/core/toolset";
import type { Gateway } from "../gateway.js";
import { callArguments, WHEN_CUT } from "./arguments.js";

export const writeApi = (gateway: Gateway, methods: string[]) =>
  defineTool({
    name: "write-api",
    description:
      "Run an internal API operation that changes data, if the operator allows it. DELETE asks for confirmation.",
    effect: methods.includes("DELETE") ? "destructive" : "write",
    input: callArguments,
    whenCut: WHEN_CUT,
    preview: ({ operation, ...call }) => gateway.preview(operation, call),
    run: ({ operation, ...call }, { signal }) => gateway.call(operation, "write", call, signal),
  });
