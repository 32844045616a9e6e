import { randomUUID } from "node:crypto";
import { defineTool, defineToolset, ToolError, z } from "@kumiki/core/toolset";

/** A workbench that keeps exactly what it is given, so that a test sees what the API toolset offered. */
export function memoryWorkbench() {
  const [files, tables] = [new Map(), new Map()];
  function found(kept, name) {
    if (!kept.has(name)) throw new ToolError(`There is no "${name}".`);
    return kept.get(name);
  }
  function addFile({ name, mediaType, content }) {
    const kept = { file: `f${files.size + 1}`, name, mediaType, size: content.length };
    files.set(kept.file, { ...kept, content: Buffer.from(content) });
    return kept;
  }
  const addTable = (table, rows, rest = {}) =>
    tables.set(table, { table, rows, version: randomUUID(), complete: true, ...rest });

  async function saveTable({ table, batches }) {
    const before = tables.get(table)?.complete ? undefined : tables.get(table);
    const load = { rows: before?.next ? before.rows : [], notes: [] };
    try {
      for await (const { json, next, incomplete, notes = [], total, columns } of batches(before?.next)) {
        load.rows = load.rows.concat(JSON.parse(json));
        load.notes.push(...notes);
        if (columns) Object.assign(load, { header: columns.map(({ name }) => name) });
        Object.assign(load, { incomplete, total, next: next && JSON.parse(JSON.stringify(next)) });
      }
    } catch (error) {
      if (load.rows.length === 0) throw error;
      load.incomplete = error.message;
    }
    addTable(table, load.rows, { ...load, complete: !load.incomplete });
    return { table };
  }

  const provider = {
    saveTable,
    saveFile: async (file) => addFile(file),
    async openFile(name) {
      const { content, ...kept } = found(files, name);
      return { ...kept, read: () => [content] };
    },
    async openTable(name) {
      const { rows, ...table } = found(tables, name);
      const columns = Object.keys(rows[0] ?? {}).map((column) => ({
        name: column,
        type: table.types?.[column],
      }));
      return { ...table, columns, rowCount: rows.length, read: () => [rows] };
    },
  };
  const readFile = defineTool({
    name: "read-file",
    description: "Says what it was asked",
    effect: "read",
    input: { file: z.string(), saveAs: z.string().optional() },
    run: (asked) => ({ asked }),
  });
  const toolset = defineToolset({
    name: "workbench",
    description: "Keeps rows and files in memory",
    setup: () => ({ tools: [readFile], workbench: () => provider }),
  })();
  return { toolset, files, tables, addFile, addTable };
}
