// An API whose lists page in every way, well or badly.
import { type Reply, startServer } from "@kumiki/sandbox";
import { times } from "../../lib/sample-calls.js";
import { MB } from "../trials.js";

const rows = (from: number, length = 100) => times(length, (index) => ({ id: from + index, name: "営業" }));
const nested = (depth: number): unknown => (depth > 0 ? { a: nested(depth - 1) } : 1);
const linking = (json: unknown, next: string): Reply => ({
  json,
  headers: { link: `<${next}>; rel="next"` },
});

/** Each has three pages of 100 rows. */
export const SOUND_LISTS: Record<string, (page: number) => Reply> = {
  header: (page) => (page < 2 ? linking(rows(page * 100), `?n=${page + 1}`) : { json: rows(200) }),
  link: (page) => ({
    json: { value: rows(page * 100), "@odata.nextLink": page < 2 ? `?n=${page + 1}` : null },
  }),
  cursor: (page) => ({
    json: { items: rows(page * 100), total: 300, next_cursor: page < 2 ? `${page + 1}` : null },
  }),
};

const LISTS: Record<string, (n: number) => Reply> = {
  ...SOUND_LISTS,
  endless: (page) => linking(rows(page * 1000, 1000), `?n=${page + 1}`),
  "endless-text": (page) => linking([{ id: page, text: "a".repeat(MB / 4) }], `?n=${page + 1}`),
  "endless-empty": (page) => linking(page > 0 ? [] : rows(0), `?n=${page + 1}`),
  looping: (page) => linking(rows(page * 100), `?n=${(page + 1) % 3}`),
  repeating: (page) => linking(rows(0), `?n=${page + 1}`),
  "false-total": () => ({ json: { items: rows(0), total: 2 ** 53 - 1 } }),
  wide: (width) => ({ json: [Object.fromEntries(times(width, (index) => [`c${index}`, index]))] }),
  "new-fields": (length) => ({ json: times(length, (index) => ({ [`c${index}`]: index })) }),
  deep: (depth) => ({ json: [nested(depth)] }),
  cell: (megabytes) => ({ json: [{ id: 1, text: "a".repeat(megabytes * MB) }] }),
  attachment: (megabytes) => ({
    headers: { "content-type": "application/octet-stream" },
    body: Buffer.alloc(megabytes * MB, 0xff),
  }),
};

export async function startUpstream() {
  const server = await startServer(
    ({ path, query }) =>
      LISTS[path.slice(1)]?.(Number(query.get("n") ?? query.get("cursor"))) ?? { status: 404 },
  );
  return { ...server, env: { INTERNAL_API_URL: server.url, INTERNAL_API_ENDPOINTS: "GET /{list}" } };
}

export type Upstream = Awaited<ReturnType<typeof startUpstream>>;
