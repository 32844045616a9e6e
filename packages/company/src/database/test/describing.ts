import { describe, expect, test } from "vitest";

export function describingSuite(context) {
  const { dialect } = context;
  const look = (args?) => context.kumiki.call("describe-database", args);

  describe("describing", () => {
    test("lists schemas, tables and views with their comments", async () => {
      const { schemas, tables, truncated } = await look();
      expect(schemas).toContainEqual(expect.objectContaining({ name: dialect.schemaName }));
      expect(tables).toContainEqual({ name: "employees", kind: "table", comment: "社員名簿" });
      expect(tables).toContainEqual({ name: "headcount", kind: "view" });
      expect(truncated).toBe(false);
    });

    test.each([
      ["ＥＭＰＬＯＹ", { name: "employees" }],
      ["名簿", { name: "employees" }],
      ["연봉 社員", { name: "employees", matchingColumns: ["salary"] }],
      ["고객".normalize("NFD"), { name: "受注", matchingColumns: ["고객"] }],
    ])("searches for %s", async (search, table) => {
      expect((await look({ search })).tables).toMatchObject([table]);
    });

    test("a search that finds nothing says what to try", async () => {
      const note = expect.stringMatching(/^No name or comment has "売上".*translation.*employees/);
      expect(await look({ search: "売上" })).toMatchObject({ tables: [], note });
    });

    test("any one of the words is enough, and the table with more of them comes first", async () => {
      expect(await look({ search: "고객 名簿 revenue, salary" })).toMatchObject({
        tables: [{ name: "employees" }, { name: "受注" }],
        note: 'No name or comment has "revenue".',
      });
    });

    test("gives columns, types, keys and indexes", async () => {
      const [employees, view] = (await look({ tables: ["Employees", "headcount"] })).tables;
      expect(employees).toMatchObject({
        comment: "社員名簿",
        columns: [
          { name: "id", type: expect.stringMatching(/^int/i), nullable: false },
          { name: "name", type: expect.stringContaining("(40)"), nullable: false },
          { name: "team_id", nullable: true },
          { name: "salary", default: "0", comment: "연봉" },
        ],
        primaryKey: ["id"],
        foreignKeys: [{ columns: ["team_id"], references: "teams", referencedColumns: ["id"] }],
        indexes: [{ name: "by_team", columns: ["team_id", "name"], unique: true }],
      });
      expect(view.columns).toMatchObject([{ name: "team_id" }, { name: "people" }]);
    });

    test("gives checks and generated columns", async () => {
      await context.db.admin(`${dialect.asOwner ?? ""}
        CREATE TABLE invoices (net INTEGER CHECK (net >= 0), state VARCHAR(9),
          gross INTEGER GENERATED ALWAYS AS (net * 11) STORED, CHECK (state IN ('未払', 'paid)')))`);
      const [{ columns, checks }] = (await look({ tables: ["invoices"] })).tables;
      expect(checks).toEqual([
        expect.stringMatching(/net.? >= 0/),
        expect.stringMatching(/'未払'.*'paid\)'/),
      ]);
      expect(columns.map((column) => column.generated ?? column.default)).toEqual([
        undefined,
        undefined,
        expect.stringMatching(/net.? \* 11/),
      ]);
      expect(columns[2]).not.toHaveProperty("default");
    });

    test.each([
      [{ tables: ["emplyees"] }, "Nearest names: employees"],
      [{ schema: `${dialect.schemaName}x` }, `Nearest names: ${dialect.schemaName}`],
    ])("explains %j", async (args, explanation) => {
      expect(await context.kumiki.callError("describe-database", args)).toContain(explanation);
    });

    test("doctor lists what is readable and what looks personal", async () => {
      expect(await context.kumiki.doctor()).toEqual(
        expect.arrayContaining([
          expect.objectContaining({ level: "ok", message: expect.stringMatching(/Can read.*headcount/) }),
          expect.objectContaining({
            level: "warn",
            message: expect.stringMatching(/personal.*employees\.salary/),
          }),
        ]),
      );
    });

    test("pages the columns of a wide table", async () => {
      const names = Array.from({ length: 900 }, (_, n) => `measure_${n}`);
      await context.db.admin(
        `${dialect.asOwner ?? ""} CREATE TABLE wide (${names.join(" INTEGER, ")} INTEGER)`,
      );
      const seen = [];
      for (let offset = 0; offset !== undefined;) {
        const page = await look({ tables: ["wide", "teams"], offset });
        seen.push(...page.tables[0].columns.map(({ name }) => name));
        expect(page.omitted ?? [page.tables[1].name]).toEqual(["teams"]);
        offset = page.nextOffset;
      }
      expect(seen).toEqual(names);
    });

    test("pages and searches 5,000 tables within the size budget", { timeout: 300_000 }, async () => {
      const names = Array.from({ length: 5000 }, (_, n) => `ledger_${String(n).padStart(4, "0")}`);
      for (let start = 0; start < names.length; start += 500) {
        const batch = names
          .slice(start, start + 500)
          .map((name) => `CREATE TABLE ${name} (id INTEGER)${dialect.light ?? ""};`);
        await context.db.admin(`${dialect.asOwner ?? ""} BEGIN; ${batch.join("")} COMMIT`);
      }
      const seen = [];
      for (let offset = 0; offset !== undefined;) {
        const page = await look({ offset });
        expect(JSON.stringify(page).length).toBeLessThan(20_000);
        seen.push(...page.tables.map(({ name }) => name));
        offset = page.nextOffset;
      }
      expect(seen.filter((name) => name.startsWith("ledger_"))).toEqual(names);
      expect((await look({ search: "ledger_4999" })).total).toBe(1);
    });
  });
}
