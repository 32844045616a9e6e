import type { Call } from "../service.js";
import type { Criteria, SearchRequest } from "./criteria.js";
import { readCursor } from "./cursor.js";
import { planSearch } from "./plan.js";
import { fitResult } from "./result.js";
import { scanShops } from "./scan.js";

/** ＢＡＲ and ﾗｰﾒﾝ as most shops write them. */
const inUsualWidths = (criteria: Criteria): Criteria => ({
  ...criteria,
  name: criteria.name?.normalize("NFKC"),
  keyword: criteria.keyword?.normalize("NFKC"),
});

export async function search(call: Call, { count, cursor, ...given }: SearchRequest) {
  const { criteria, offsets } = cursor ? readCursor(cursor, given) : { criteria: given, offsets: [] };

  async function attempt(spelled: Criteria) {
    const plan = await planSearch(call, spelled);
    return { plan, scan: await scanShops(call, plan, offsets, count) };
  }

  const usual = inUsualWidths(criteria);
  let found = await attempt(usual);
  // The API is not known to fold widths, and some shops do write their names in the other one.
  if (found.scan.total === 0 && (usual.name !== criteria.name || usual.keyword !== criteria.keyword)) {
    found = await attempt(criteria);
  }
  return fitResult(found.scan, found.plan, criteria);
}
