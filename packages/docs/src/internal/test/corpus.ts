// The documents that the search and reading suites share.
import { utimesSync } from "node:fs";
import iconv from "iconv-lite";
import { afterAll, beforeAll } from "vitest";
import { pdf } from "../../../../formats/src/test/files.js";
import { drawnPdf, PICTURE } from "../../../../formats/src/test/pdfs.js";
import { createWorkspace } from "./workspace.js";

export const LONG = `# Long\n\n${Array.from({ length: 2500 }, (_, n) => `Line ${n} says "𠮷" and goes on.\n`).join("")}`;
const FILLER = "This sentence is only here to take up room. ".repeat(20);

export const FILES = {
  "runbook/障害.md":
    "# 手順書\n\n## 連絡\n\n障害の連絡先。\n\n## 復旧\n\nサーバーを再起動する。\n\n### 確認\n\nログを見る。\n\n## 報告\n\n翌日まで。\n",
  "ja/key.md": "暗号鍵を交換する。",
  "ja/wide.md": "ＡＰＩの仕様。",
  "ja/narrow.md": `${"ｶﾞｲﾄﾞです。".repeat(60)}ﾃﾞｰﾀﾍﾞｰｽの設定。${"おわり。".repeat(90)}`,
  "ko/key.md": "암호화 키를 교체한다.",
  "ko/deploy.md": "배포 절차".normalize("NFD"),
  "ko/outage.md": "장애가 발생했다.",
  "code/lookup.md": `${FILLER}Call getUserById first. ${FILLER}`,
  "code/exact.md": "See DEC-0054, set max_retry_count and install v1.2.3.",
  "code/parts.md": "# DEC 0054 max retry count v1 2 3\n\nDEC 0054, the max retry count, and v1 2 3.",
  "order/apart.md": "Balancer costs rose. Nobody knew why. Load grew.",
  "order/phrase.md": "Costs rose. Nobody knew why. Load balancer grew.",
  "repeats.md": Array.from({ length: 30 }, (_, n) => `## Part ${n}\n\nquota quota\n`).join("\n"),
  "once.md": `${FILLER}The quota is small. ${FILLER}`,
  "two-topics.md": "## One\n\nAll about walruses.\n\n## Two\n\nAll about penguins.\n",
  "misc/vpn.md":
    "---\ntitle: Getting connected\ncategory: Onboarding\ntags: [wireguard]\n---\nSet up the tunnel.\n",
  "runbook/tunnel.md": "Restart the tunnel.",
  "manual.pdf": pdf(["Opening words", "", "Warranty terms"]),
  "weights/rare.md": "One quokka lives here.",
  ...Object.fromEntries(
    Array.from({ length: 25 }, (_, n) => [`weights/${n}.md`, "The climate. Its habitat."]),
  ),
  "long.md": LONG,
  "stock.csv": `code,Osaka,Busan\n${Array.from({ length: 900 }, (_, n) => `${n % 100 === 7 ? "" : `p${n}x`},,q${n}x\n`).join("")}`,
  "legacy.txt": iconv.encode("経費の精算は月末までに申請してください。", "cp932"),
  "scanned.pdf": drawnPdf(["BT /F1 12 Tf 50 700 Td (Cover letter) Tj ET", PICTURE]),
  "rules/就業規則.md": [
    "# 就業規則",
    "第1条（目的）\n第2条（時間外労働）\n第3条（休日）\n第4条（休日の振替）",
    "## 第一条（目的）\n\nこの規則は令和六年に髙橋が定めた。",
    `## 第二条（時間外労働）\n\n${"会社は、業務の都合により所定の時間を超えて勤務を命ずることがある。".repeat(4)}`,
    "## 第三条（休日）\n\n土曜日と日曜日とする。",
    "## 第四条（休日の振替）\n\n休日は、あらかじめ他の日と振り替えることがある。振り替えた休日は休日とする。",
    "## 第三十六条（決裁）\n\n稟　議　書による。\n",
  ].join("\n\n"),
  "rules/旧/経費.md": "Receipts are due in 60 days.",
  "rules/最新/経費.md": "Receipts are due in 30 days.",
  "movie.mp4": "not a document",
  ".private/plan.md": "takeover",
};

/** Serves the documents while a suite runs. The two objects are filled in before its first test. */
export function serveCorpus(serve) {
  const [workspace, docs] = [{}, {}];
  beforeAll(async () => {
    Object.assign(workspace, createWorkspace(FILES));
    utimesSync(workspace.at("rules/旧/経費.md"), 0, new Date(2019, 3, 1, 23, 30));
    utimesSync(workspace.at("rules/最新/経費.md"), 0, new Date(2024, 9, 31, 0, 30));
    Object.assign(docs, await serve(workspace));
  });
  afterAll(async () => {
    await docs.close();
    workspace.remove();
  });
  return { workspace, docs };
}
