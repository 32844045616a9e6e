// Some APIs stop at a limit of their own and do not say so. A list that ends there looks just like a whole one.
import { isUsualLimit, USUAL_PAGE_SIZES, USUAL_WINDOWS } from "../../service/page-sizes.js";
import { successesOf } from "../contract/types.js";
import { textOf } from "../description/nodes.js";
import { pagedTwinOf } from "../paged-twin.js";
import { givenValue, labelOf } from "../reply/paging/controls.js";
import { mayBeOurChoice } from "./first-page.js";
import type { Pages } from "./pages.js";
import type { Plan } from "./plan.js";
import type { Tally } from "./tally.js";

/** A shorter list is taken for whole, unless the description says otherwise. */
const FEWEST_DOUBTED = 20;

const LIMIT_BEFORE =
  /(?:up to|at most|max(?:imum)?|limit(?:ed)?|capped|first|latest|newest|most recent|last|no more than|最大|上限|最新|直近|先頭|최대|최근|최신)[^\d.。]{0,12}(\d+)(?!\d|\s*(?:day|week|month|year|hour|minute|char|[km]b|日|週|[かヶカ]月|年|時間|文字|일|주|개월|년))/gi;
const LIMIT_AFTER = /(\d+) ?(?:件|건|개)(?:まで|を上限|까지)/g;

const NARROW = "Narrow the request, such as by dates, and save it in parts.";

export interface Doubt {
  incomplete?: string;
  notes?: string[];
}

/** The limits that the operation's description names, in words or as its list's `maxItems`. */
function describedLimits({ client: { api }, operation, layout }: Pages): number[] {
  const replies = successesOf(api.contractOf(operation));
  const words = [operation.node.summary, operation.node.description, ...replies.map((one) => one.description)]
    .map(textOf)
    .join(". ")
    .normalize("NFKC")
    .replace(/(?<=\d),(?=\d{3})/g, "");
  const path = layout?.list?.split(".").filter(Boolean) ?? [];
  const lists = replies.map(({ schema }) =>
    path.reduce((shape, name) => shape.properties.get(name) ?? shape, api.schemas.shapeOf([schema])),
  );
  return [
    ...[...words.matchAll(LIMIT_BEFORE), ...words.matchAll(LIMIT_AFTER)].map(([, number]) => Number(number)),
    ...lists.map((shape) => Number(shape.get("maxItems"))),
  ];
}

/** In the opposite order, a list that was cut begins with the rows that it lacks. It gives nothing if that cannot be tried. */
async function checkFromOtherEnd(pages: Pages, plan: Plan, tally: Tally): Promise<Doubt | undefined> {
  const directionsOf = (values: unknown[] = []) =>
    values.filter((value) => /^(?:a|de)sc(?:ending)?$/i.test(String(value)));
  const order = pages.controls.find(({ shape }) => directionsOf(shape.values).length === 2);
  if (!order || !tally.remembersAllRows) return undefined;
  const used = givenValue(pages.call, order) ?? order.shape.get("default");
  for (const direction of directionsOf(order.shape.values).filter((one) => one !== used)) {
    const page = await pages
      .get({ values: [...plan.values, [order.keys, direction]] })
      .catch((error: unknown) => {
        if (!mayBeOurChoice(error)) throw error;
      });
    if (!page?.marks.length || tally.isRepeat(page.marks)) continue;
    return page.marks.every((mark) => tally.hasRow(mark))
      ? {}
      : {
          incomplete: `The API stopped at ${tally.seen.rows} rows, but gives others in the opposite ${labelOf(order)}. ${NARROW}`,
        };
  }
  return undefined;
}

const isSearch = ({ operation, layout }: Pages) =>
  /(?<!re)search|\bhits$/i.test(`${operation.name} ${operation.path} ${layout?.list ?? ""}`);

/** Whether a list whose last page has come may have been cut all the same. */
export async function doubtEnd(pages: Pages, plan: Plan, tally: Tally): Promise<Doubt> {
  const { rows, firstLength, total, saidEnd } = tally.seen;
  const { by } = plan.style;
  const isAccountedFor = total !== undefined || saidEnd || by === "link" || by === "cursor";
  if (pages.layout === undefined || rows < 2) return {};
  // Beside a way to page, a limit that one page reaches is that of a page.
  const isLimitOfPage = rows === firstLength && (by !== "none" || isAccountedFor);
  if (!isLimitOfPage && describedLimits(pages).includes(rows))
    return { incomplete: `The API gave ${rows} rows, which its description names as its limit. ${NARROW}` };
  if (isAccountedFor && USUAL_WINDOWS.includes(rows) && isSearch(pages))
    return {
      incomplete: `The search ended at exactly ${rows} rows, where search engines stop giving and counting them. ${NARROW}`,
    };
  if (isAccountedFor) return {};
  const twin = by === "none" && USUAL_PAGE_SIZES.has(rows) && pagedTwinOf(pages.client.api, pages.operation);
  if (twin)
    return {
      incomplete: `The API gave exactly ${rows} rows, as a full page would, and this operation cannot ask for more. Save them from ${twin.name} with a filter instead.`,
    };
  if (rows < FEWEST_DOUBTED) return {};

  const checked = await checkFromOtherEnd(pages, plan, tally);
  if (checked) return checked;
  if (by === "none" ? isUsualLimit(rows) : USUAL_WINDOWS.includes(rows))
    return {
      incomplete: `The API stopped at exactly ${rows} rows and gave no total, so that is probably a limit of its own. ${NARROW}`,
    };
  // After several pages and an empty one, only a very round number is a sign.
  return by === "none" || rows % 1000 === 0
    ? { notes: [`The API gave no total, so it is not certain that it has only these ${rows} rows.`] }
    : {};
}
