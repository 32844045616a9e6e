// Reads what a task left behind, without going through Kumiki.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { openInLibreOffice } from "../../packages/workbench/src/test/workbook.js";
import type { Office } from "./company/company.js";

export const filesEnding = ({ files }: Office, ending: string) =>
  readdirSync(files).filter((name) => name.endsWith(ending));

/** The rows below the header of a handed-over file, as LibreOffice shows them, without thousands separators. */
export async function sheet(office: Office, name: string): Promise<string[][]> {
  if (filesEnding(office, name).length === 0) return [];
  const [rows = []] = Object.values(await openInLibreOffice(join(office.files, name)));
  const valueOf = (cell: string) =>
    cell.startsWith("float:") ? cell.slice(6).replaceAll(",", "") : cell.replace(/^\w+:/, "");
  return rows.slice(1).map((row) => row.map(valueOf));
}

/** Everyone who was sent something on LINE, in order of ID, and whether each message had one of these texts. */
export const sent = ({ line }: Office, ...texts: string[]) =>
  line.delivered
    .map(({ to, messages }) => [to, texts.some((text) => JSON.stringify(messages).includes(text))] as const)
    .toSorted(([one], [other]) => one.localeCompare(other));

export type Shop = Record<"id" | "name" | "open" | "close" | "private_room" | "non_smoking", string> & {
  party_capacity: number | "";
};

/** Asks the HotPepper stand-in directly. */
export async function shops({ hotPepper: { env } }: Office, query: Record<string, string>): Promise<Shop[]> {
  const search = new URLSearchParams({
    key: env.HOTPEPPER_API_KEY ?? "",
    format: "json",
    count: "100",
    ...query,
  });
  const reply = await fetch(`${env.HOTPEPPER_API_URL}/gourmet/v1/?${search.toString()}`);
  return ((await reply.json()) as { results: { shop: Shop[] } }).results.shop;
}
