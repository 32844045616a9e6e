import { defineTool, z } from "@kumiki/core/toolset";
import type { Lookup } from "./lookups.js";

export const getEmployeeInfo = (employee: Lookup) =>
  defineTool({
    name: "get-employee-info",
    description: "Look up one employee in the company directory.",
    effect: "read",
    input: { employeeId: z.string().describe("Employee number, such as EMP-1234") },
    run: ({ employeeId }, context) => employee.fetch(context, asPrinted(employeeId)),
  });

/** An input method turns EMP-1234 into ＥＭＰ－１２３４, ＥＭＰ−１２３４ or ＥＭＰー１２３４. */
const asPrinted = (employeeId: string) =>
  employeeId
    .normalize("NFKC")
    .trim()
    .replace(/(?<=[a-z\d])[\u2010-\u2015\u2212\u30fc]/gi, "-");
