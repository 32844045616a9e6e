// A database may order rows that tie differently for each page. Some rows then come twice and others never, while
// their number still agrees with the total. Only ids show this, so a load asks for them even if its query does not.
import { hash } from "node:crypto";
import { isRecord, stringifyJson } from "@kumiki/core/internal";
import { type FieldNode, getNullableType, isLeafType, isRequiredArgument } from "graphql";
import { MAX_IDS, SORT_BY_ID } from "../service/moving-rows.js";
import { parseSelections } from "./parse.js";
import { fieldAt, type Request } from "./request.js";
import type { Rules } from "./rules.js";
import type { Selection } from "./selection.js";
import { subfieldsOf } from "./types.js";

const ALIAS = "kumikiId";
const ID_FIELDS = ["id", "_id", "nodeId", "uuid", "documentId"];

interface Rows {
  rows: unknown[];
  problem: string | undefined;
}

/** Adds the rows' id to the query, if they have one that may be read. It gives the way to take it out again. */
function selectId(request: Request, list: Selection, { denied }: Rules): (() => void) | undefined {
  const row = list.nodes[0]?.name.value === "edges" ? list.children().get("node") : list;
  const node: FieldNode | undefined = row?.nodes[0];
  const id = ID_FIELDS.flatMap((name) =>
    subfieldsOf(fieldAt(request, node)).filter((one) => one.name === name),
  ).find(
    (field) =>
      !denied.has(field) && isLeafType(getNullableType(field.type)) && !field.args.some(isRequiredArgument),
  );
  const set = node?.selectionSet;
  if (!id || !set || row?.children().has(ALIAS)) return undefined;
  const { selections } = set;
  set.selections = [...selections, ...parseSelections(`${ALIAS}: ${id.name}`)];
  return () => void (set.selections = selections);
}

/** Fetches pages like `fetchPage`, and reports a row that comes for the second time as the page's problem. */
export function watchingForRepeats<Page extends Rows>(
  fetchPage: () => Promise<Page>,
  request: Request,
  list: Selection,
  rules: Rules,
): () => Promise<Page> {
  const unselectId = selectId(request, list, rules);
  if (!unselectId) return fetchPage;
  const seen = new Set<string>();
  let isWatching = true;

  return async () => {
    if (!isWatching) return fetchPage();
    const isFirst = seen.size === 0;
    const page = await fetchPage().catch((error: unknown) => {
      if (!String(error).includes(ALIAS)) throw error;
    });
    // The account may not be allowed the id, and that must not spoil a query which did not ask for it.
    if (!page || page.problem?.includes(ALIAS)) {
      isWatching = false;
      unselectId();
      return fetchPage();
    }
    let hasRepeat = false;
    for (const row of page.rows.filter(isRecord)) {
      if (row[ALIAS] != null) {
        const digest = hash("sha1", stringifyJson(row), "base64");
        hasRepeat ||= seen.has(digest);
        if (seen.size < MAX_IDS) seen.add(digest);
      }
    }
    const rows = page.rows.map((row) => {
      if (!isRecord(row)) return row;
      const { [ALIAS]: _id, ...asked } = row;
      return asked;
    });
    // One page cannot move, so a repeat within the first shows that this list may hold a row twice.
    if (hasRepeat && isFirst) {
      isWatching = false;
      unselectId();
    }
    const moved =
      hasRepeat && isWatching
        ? `Some rows came on two pages and are in the table twice, so others may be missing. ${SORT_BY_ID}`
        : undefined;
    return { ...page, rows, problem: page.problem ?? moved };
  };
}
