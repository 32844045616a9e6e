// The company's shared folder, and the files that the person has at hand.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { testData } from "../../harness.js";

type Query = (sql: string) => Promise<unknown[][]>;

const csv = (rows: unknown[][]) =>
  rows.map((row) => `${row.map((cell) => `"${String(cell)}"`).join()}\r\n`).join("");

/** What the bank says was paid in December: two in three of November's open invoices, some less a fee. */
export const PAYMENTS = `SELECT invoice_no, due_on, amount - CASE WHEN amount % 7 = 0 THEN 440 ELSE 0 END AS paid FROM invoices
  WHERE paid_on IS NULL AND issued_on BETWEEN '2026-11-01' AND '2026-11-30' AND amount % 3 > 0`;
/** What was counted on the shelves. */
export const STOCKTAKE = `SELECT sku, name, stock - CASE WHEN id % 11 = 0 THEN id % 5 + 1 ELSE 0 END AS counted FROM products`;
/** Each department's expense budget for each quarter of 2026. */
export const BUDGETS = `SELECT name, 290000 + id * 41000 AS q1, 310000 + id * 37000 AS q2, 520000 - id * 43000 AS q3, 480000 - id * 29000 AS q4
  FROM departments`;

export async function writeSharedFolder(folder: string, shop: Query): Promise<string> {
  const shared = join(folder, "shared");
  for (const [from, to] of [
    ["documents/handbook", "規程"],
    ["documents/model-work-rules.pdf", "参考/モデル就業規則.pdf"],
    ["documents/kubernetes/ko/docs/concepts", "기술문서/concepts"],
    ["documents/kubernetes/ko/docs/tasks/run-application", "기술문서/run-application"],
    ["documents/kubernetes/en/docs/tasks", "engineering/kubernetes"],
  ] as const)
    cpSync(testData(from), join(shared, to), { recursive: true });

  const budgets = join(folder, "2026年 経費予算.csv");
  const heading = [
    ["2026年 部門別経費予算"],
    ["単位: 円"],
    [],
    ["部門", "1-3月", "4-6月", "7-9月", "10-12月"],
  ];
  const total = `SELECT '合計', sum(q1), sum(q2), sum(q3), sum(q4) FROM (${BUDGETS}) budgets`;
  writeFileSync(budgets, csv([...heading, ...(await shop(BUDGETS)), ...(await shop(total))]));
  const profile = `-env:UserInstallation=file://${folder}/profile`;
  const conversion = "--headless --infilter=CSV:44,34,76 --convert-to xlsx".split(" ");
  execFileSync("soffice", [profile, ...conversion, "--outdir", join(shared, "経理"), budgets], {
    stdio: "ignore",
  });
  return shared;
}

export async function writeOwnFiles(folder: string, shop: Query): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const payments = await shop(
    `SELECT 'R8.12.' || extract(day FROM due_on), invoice_no, to_char(paid, 'FM9,999,999') FROM (${PAYMENTS}) payments`,
  );
  const statement = csv([["入金明細（12月）"], [], ["入金日", "請求番号", "入金額"], ...payments]);
  writeFileSync(join(folder, "入金明細_12月.csv"), iconv.encode(statement, "cp932"));
  const counts = await shop(`SELECT sku, counted FROM (${STOCKTAKE}) counts`);
  writeFileSync(join(folder, "재고실사.csv"), iconv.encode(csv([["품번", "실사수량"], ...counts]), "cp949"));
}
