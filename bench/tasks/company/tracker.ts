// A real Gitea. Tasks only read kumiki/support, and change only kumiki/ops, so that none spoils another.
import { readFileSync } from "node:fs";
import { DatabaseSync } from "@photostructure/sqlite";
import { startGitea } from "../../../apps/test/start-gitea.js";
import { japanesePdf } from "../../../scripts/packaging/pdf.js";

const LOGINS = ["aoi", "jun", "minjun", "seoyeon", "pat", "ren"];
const OPS_ISSUES = [
  "プリンターの入れ替え",
  "Renew the TLS certificate",
  "사무실 이전 준비",
  "月次の売上報告",
  "Quarterly pipeline review",
  "재고 실사 결과 공유",
  "見積書の確認",
  ...["east", "west", "north", "south"].map((site) => `Old VPN: switch off ${site}`),
  ...["会議室A", "会議室B", "受付"].map((room) => `Wi-Fi が切れる: ${room}`),
  "노트북 교체 요청",
  "Archive last year's invoices",
];

export async function startTracker() {
  const gitea = await startGitea();
  const post = gitea.post.bind(gitea);
  for (const username of LOGINS)
    await post("/admin/users", { username, email: `${username}@example.com`, password: crypto.randomUUID() });
  await post("/orgs", { username: "kumiki" });
  for (const name of ["support", "ops", "website"]) {
    await post("/orgs/kumiki/repos", { name, auto_init: true });
    for (const label of ["bug", "question", "billing", "urgent"])
      await post(`/repos/kumiki/${name}/labels`, { name: label, color: "#336699" });
  }
  for (const title of ["2026上期", "2026下期", "Backlog"])
    await post("/repos/kumiki/support/milestones", { title });

  const database = new DatabaseSync(gitea.databaseFile, { timeout: 10_000 });
  database.exec(readFileSync(new URL("tracker.sql", import.meta.url), "utf8"));
  for (const login of LOGINS) await post(`/teams/1/members/${login}`, {}, "PUT");

  for (const title of OPS_ISSUES) await post("/repos/kumiki/ops/issues", { title });
  async function attach(issue: number, name: string, content: string): Promise<void> {
    const form = new FormData();
    form.set("attachment", new Blob([content]), name);
    await post(`/repos/kumiki/ops/issues/${issue}/assets`, form);
  }
  await attach(7, "見積書.pdf", japanesePdf("御見積金額　４８３，４５０円　有効期限　令和９年２月１５日"));
  await attach(
    3,
    "이전비용.csv",
    '항목,수량,단가\r\n책상,24,"185,000"\r\n의자,30,"92,500"\r\n운송,2,"640,000"\r\n',
  );
  for (const body of ["The certificate expires on 2027-02-09.", "Correction: it expires on 2027-01-29."])
    await post("/repos/kumiki/ops/issues/2/comments", { body });

  const content = Buffer.from("# 配送設定\nfree_shipping_over: 12800\ncutoff_hour: 14\n").toString("base64");
  await post("/repos/kumiki/website/contents/config/shipping.yaml", { content });
  for (const [tag_name, prerelease] of [
    ["v1.9.0", false],
    ["v1.10.2", false],
    ["v2.0.0-rc1", true],
  ] as const)
    await post("/repos/kumiki/website/releases", { tag_name, prerelease, target_commitish: "main" });

  return {
    env: {
      ...gitea.env,
      INTERNAL_API_WRITES:
        "issueCreateIssue, issueEditIssue, issueCreateComment, issueAddLabel, issueCreateIssueAttachment, issueCreateMilestone",
    },
    rows: (sql: string) =>
      database
        .prepare(sql)
        .all()
        .map((row) => Object.values(row as object) as unknown[]),
    async close() {
      database.close();
      await gitea.close();
    },
  };
}
