import { type Sandbox, type Service, startServer } from "../server.js";

const TOKEN = "sandbox-docs-api-token";

/** Invented pages of an invented company's wiki. */
const PAGES = [
  [
    "architecture",
    "auth",
    "認証基盤のアーキテクチャ",
    "社内サービスの認証は OIDC に統一し、API ゲートウェイでトークンを検証する。",
  ],
  [
    "architecture",
    "orders",
    "Order service architecture",
    "Orders are stored in PostgreSQL and published to a queue for billing.",
  ],
  ["runbook", "incident", "障害対応の手順", "障害を検知したら当番に連絡し、15 分以内に影響範囲を共有する。"],
  [
    "runbook",
    "deploy",
    "Deploy and rollback",
    "Deploy to staging first. To roll back, promote the previous release.",
  ],
  ["runbook", "deploy-ko", "배포 절차", "배포는 스테이징에서 확인한 뒤 승인을 받아 진행한다."],
  [
    "api-spec",
    "employees",
    "Employee API",
    "GET /employees/{id} returns one employee. It needs a bearer token.",
  ],
  ["onboarding", "first-day", "入社初日のガイド", "ノート PC を受け取り、VPN と多要素認証を設定する。"],
] as const;

const CATEGORIES = [...new Set<string>(PAGES.map(([category]) => category))];

const refuse = (status: number, error: string) => ({ status, json: { error } });

const service: Service = ({ method, path, query, headers }) => {
  if (headers.authorization !== `Bearer ${TOKEN}`) return refuse(401, "The bearer token is missing or wrong");
  if (method !== "GET" || path !== "/api/search") return refuse(404, "No such endpoint");
  const words = query.get("q")?.toLowerCase().match(/\S+/g);
  const wanted = query.get("category");
  if (!words) return refuse(400, "q is required");
  if (wanted && !CATEGORIES.includes(wanted))
    return refuse(400, `category must be one of ${CATEGORIES.join(", ")}`);

  const items = PAGES.filter(([category]) => !wanted || category === wanted)
    .map(([category, slug, title, summary]) => ({
      title,
      url: `https://wiki.example.com/${category}/${slug}`,
      summary,
    }))
    .filter(({ title, summary }) => words.some((word) => `${title} ${summary}`.toLowerCase().includes(word)));
  return { json: { items } };
};

/** A company's documents search service. */
export async function startDocsApi(): Promise<Sandbox> {
  const server = await startServer(service);
  return { ...server, env: { DOCS_API_URL: server.url, DOCS_API_TOKEN: TOKEN } };
}
