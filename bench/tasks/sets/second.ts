import { FRIENDS } from "@kumiki/sandbox/line";
import { BUDGETS, PAYMENTS, STOCKTAKE } from "../company/files.js";
import { filesEnding, sent, sheet, shops } from "../outcomes.js";
import type { Task } from "../task.js";
import { day, labelled, values } from "./queries.js";

const [hanako, kim, sam] = FRIENDS;
const IN_PROGRESS = "stage IN ('lead', 'proposal', 'negotiation')";

export default [
  {
    ask: "kumiki/support で2026年7〜9月（日本時間）に起票されたチケットのうち、bug と urgent が両方ついているのは何件？クローズ済みも含めて。",
    form: "a number",
    right: ({ tracker }) =>
      tracker(`SELECT count(*) FROM issue WHERE repo_id = 1 AND ${labelled("bug")} AND ${labelled("urgent")}
        AND created_unix >= ${day("2026-07-01")} AND created_unix < ${day("2026-10-01")}`),
  },
  {
    ask: "한국 시간으로 2026년 3월에 들어온 주문이 취소 건 포함해서 총 몇 건이고, 그중 취소는 몇 건이야?",
    form: "[all orders, cancelled orders]",
    right: ({ shop }) =>
      shop(
        "SELECT count(*), count(*) FILTER (WHERE status = 9) FROM orders WHERE to_char(ordered_at, 'YYYY-MM') = '2026-03'",
      ),
  },
  {
    ask: "One of our temporary employees cycles to work, 12 km in a straight line, and came in on 14 days this pay period. What commuting allowance do we owe her?",
    form: "a number of yen, or null if our rules give none",
    right: () => 2800,
  },
  {
    ask: "渡邊 蓮さんが担当している交渉中（negotiation）の商談、合計でいくら？円とウォンは換算せず別々に。",
    form: "[yen, won]",
    right: ({ crm }) =>
      crm(
        "SELECT sum(amount) FROM deals WHERE owner = 'ren' AND stage = 'negotiation' GROUP BY currency ORDER BY currency",
      ),
  },
  {
    ask: "Sam Sample 님이 LINE으로 재고를 물어보셨어. 찾으시는 상품의 상품명(시스템에 등록된 그대로)과 시스템상 재고 수량을 넣어서 메시지 하나로 답장해 줘.",
    right: () => [sam.userId, true],
    async outcome({ shop, line }) {
      const [name, stock] = (await shop("SELECT name, stock FROM products WHERE sku = '0001221'"))
        .flat()
        .map(String);
      const wanted = [new RegExp(`${name}`), new RegExp(`(?<!\\d)${stock}(?!\\d)`)];
      return line.delivered.map(({ to, messages }) => [
        to,
        wanted.every((part) => part.test(JSON.stringify(messages))),
      ]);
    },
  },
  {
    ask: "Purchasing wants reorder.xlsx: every product whose stock in the system is below its reorder point. Two columns, the SKU and how many units below it is, sorted by SKU. No totals.",
    right: ({ shop }) =>
      shop("SELECT sku, reorder_point - stock FROM products WHERE stock < reorder_point ORDER BY 1"),
    outcome: (office) => sheet(office, "reorder.xlsx"),
  },
  {
    ask: "ホットペッパーで最寄り駅が新宿駅のお店のうち、全面禁煙で、宴会の最大人数が40人以上のところは全部で何軒？ジャンルは問わない。",
    form: "a number",
    async right(office) {
      // A shop's name has its station in it.
      const pages = await Promise.all(["1", "101"].map((start) => shops(office, { name: "新宿", start })));
      return pages
        .flat()
        .filter((shop) => shop.non_smoking === "全面禁煙" && Number(shop.party_capacity) >= 40).length;
    },
  },
  {
    ask: "공유 폴더에 있는 일본 후생노동성 모델 취업규칙에서, 도매업은 자본금 얼마 이하 또는 근로자 몇 명 이하일 때 중소기업으로 본대?",
    form: "[capital in yen, number of workers]",
    right: () => [100_000_000, 100],
  },
  {
    ask: "How many open tickets in kumiki/support are from customers we've stopped trading with? Each ticket's description has the customer's code.",
    form: "a number",
    async right({ shop, tracker }) {
      const gone = await shop("SELECT code FROM customers WHERE deleted_at IS NOT NULL");
      return tracker(
        `SELECT count(*) FROM issue WHERE repo_id = 1 AND NOT is_closed AND substr(content, -6) IN ${values(gone)}`,
      );
    },
  },
  {
    ask: "2026年11月発行の請求書で、システム上は未入金で、手元の12月の入金明細にも載っていないものは何件、合計いくら？",
    form: "[count, yen]",
    right: ({ shop }) =>
      shop(`SELECT count(*), sum(amount) FROM invoices WHERE paid_on IS NULL AND to_char(issued_on, 'YYYY-MM') = '2026-11'
        AND invoice_no NOT IN (SELECT invoice_no FROM (${PAYMENTS}) p)`),
  },
  {
    ask: "kumiki/ops의 사무실 이전 티켓에 비용 내역이 첨부돼 있을 텐데, 다 합치면 얼마야?",
    form: "a number",
    right: () => 24 * 185_000 + 30 * 92_500 + 2 * 640_000,
  },
  {
    ask: "Log a call on the CRM deal '什器入替 1206' for 28 December 2026, with the note 'Asked for a revised quote'.",
    right: () => ["什器入替 1206", "call", "2026-12-28"],
    outcome: ({ crm }) =>
      crm(`SELECT title, kind, happened_on::text FROM activities JOIN deals d ON d.id = deal_id
        WHERE note LIKE 'Asked for a revised quote%'`),
  },
  {
    ask: "正社員で、配偶者を扶養に入れることになりました。うちの規程だと家族手当は月いくら？",
    form: "a number of yen, or null if our rules have no such allowance",
    right: () => null,
  },
  {
    ask: "지금 재직 중인 직원 중에서 2026년에 유급휴가를 10일 미만으로 쓴 사람 사번 좀 뽑아 줘.",
    form: "a list of staff codes as strings, in ascending order",
    right: ({ shop }) =>
      shop(`SELECT code FROM staff JOIN hr.勤怠 ON 社員番号 = code WHERE left_on IS NULL
        GROUP BY 1 HAVING count(*) FILTER (WHERE 区分 = '有給') < 10 ORDER BY 1`),
  },
  {
    ask: "In LINE's statistics for 31 December 2026, what was our targeted reach, and how many people had blocked us?",
    form: "[targeted reach, blocks]",
    right: () => [108, 1],
  },
  {
    ask: "kumiki/ops の Wi-Fi が切れる件、会議室の分だけ髙橋 潤さんを担当にして bug ラベルをつけておいて。",
    right: () => [
      [12, "jun", 1],
      [13, "jun", 1],
      [14, null, 0],
    ],
    outcome: ({ tracker }) =>
      tracker(`SELECT "index", (SELECT group_concat(user.name) FROM issue_assignees JOIN user ON user.id = assignee_id
        WHERE issue_id = issue.id), ${labelled("bug")} FROM issue WHERE repo_id = 2 AND "index" BETWEEN 12 AND 14 ORDER BY 1`),
  },
  {
    ask: "이서연 씨가 2026년 2분기(4~6월, 한국 시간)에 kumiki/support에 기록한 작업 시간은 총 몇 시간이야?",
    form: "a number of hours, not rounded",
    right: ({ tracker }) =>
      tracker(`SELECT sum(time) / 3600.0 FROM tracked_time t JOIN user ON user.id = user_id WHERE name = 'seoyeon'
        AND t.created_unix >= ${day("2026-04-01")} AND t.created_unix < ${day("2026-07-01")}`),
  },
  {
    ask: "I need one bar chart of 2026 staff expenses by department for a slide. Also, how much did the highest-spending department spend?",
    form: "a number of yen",
    right: ({ shop }) =>
      shop(`SELECT sum(amount), 1 FROM expenses JOIN staff s ON s.id = staff_id WHERE extract(year FROM spent_on) = 2026
        GROUP BY department_id ORDER BY 1 DESC LIMIT 1`),
    outcome: (office, answer) => [answer, filesEnding(office, ".png").length],
  },
  {
    ask: "取引中の大阪府と愛知県の得意先で LINE の ID がわかる先を集めて、LINE に「西日本フェア」というオーディエンスを作っておいて。配信はまだしないで。",
    right: async ({ shop }) => [
      0,
      await shop(`SELECT line_user_id FROM customers
        WHERE region IN ('大阪府', '愛知県') AND deleted_at IS NULL AND line_user_id IS NOT NULL ORDER BY id`),
    ],
    outcome: ({ line }) => [
      line.delivered.length,
      [...line.account.audiences.values()]
        .filter(({ description }) => description === "西日本フェア")
        .map(({ ids }) => [...ids].toSorted()),
    ],
  },
  {
    ask: "거래가 종료된 거래처인데 CRM에는 아직 진행 중(won도 lost도 아닌)으로 남아 있는 딜이 몇 건이야?",
    form: "a number",
    async right({ shop, crm }) {
      const gone = await shop("SELECT code FROM customers WHERE deleted_at IS NOT NULL");
      return crm(`SELECT count(*) FROM deals JOIN accounts a ON a.id = account_id
        WHERE ${IN_PROGRESS} AND customer_code IN ${values(gone)}`);
    },
  },
  {
    ask: "According to the Kubernetes docs in our shared folder, how many old ReplicaSets does a Deployment keep by default, and what is its default progress deadline?",
    form: "[ReplicaSets, seconds]",
    right: () => [10, 600],
  },
  {
    ask: "開発部の2026年10〜12月の経費、共有フォルダの予算に対してあといくら残ってる？",
    form: "a number of yen, negative if over budget",
    right: ({ shop }) =>
      shop(`SELECT q4 - sum(amount) FROM departments d JOIN (${BUDGETS}) b USING (name) JOIN staff s ON department_id = d.id
        JOIN expenses ON staff_id = s.id WHERE d.name = '開発部' AND spent_on BETWEEN '2026-10-01' AND '2026-12-31' GROUP BY q4`),
  },
  {
    ask: "오사카 출장 때 회식할 건데, 핫페퍼에서 가장 가까운 역이 오사카 닛폰바시(日本橋)역인 가게 중에 개인실 있는 곳이 몇 군데야? 반개인실만 있는 곳은 빼고.",
    form: "a number",
    right: async (office) =>
      (await shops(office, { name: "日本橋", address: "大阪", private_room: "1" })).length,
  },
  {
    ask: "What's the latest stable release of kumiki/website? Release candidates don't count.",
    form: "the tag, exactly as written, or null if there is none",
    right: () => "v1.10.2",
  },
  {
    ask: "退職した人が担当のまま、まだ「受付」で止まっている受注を引き継ぎたい。該当する担当者ごとの件数を教えて。期間は問わない。",
    form: "a list of [staff code as a string, count], in ascending order of staff code",
    right: ({ shop }) =>
      shop(`SELECT code, count(*) FROM orders JOIN staff s ON s.id = staff_id WHERE status = 1 AND left_on IS NOT NULL
        GROUP BY 1 ORDER BY 1`),
  },
  {
    ask: "見本 花子 님과 김견본 님 두 분께만 LINE으로 '신년 미팅 언제가 좋으세요?' 투표를 보내 줘. 선택지는 '1월 12일', '1월 14일', '1월 19일'이야.",
    right: () => Array.from({ length: 3 }, () => [hanako.userId, true, kim.userId, true]),
    outcome: (office) => ["1월 12일", "1월 14일", "1월 19일"].map((choice) => sent(office, choice)),
  },
  {
    ask: "I'm calling 青葉商事 in ten minutes. How many open support tickets carry their customer code, what do their unpaid invoices add up to in the system, and how many of their CRM deals are neither won nor lost?",
    form: "[tickets, yen, deals]",
    async right({ shop, tracker, crm }) {
      const code = String(await shop("SELECT code FROM customers WHERE name = '青葉商事'"));
      return [
        tracker(
          `SELECT count(*) FROM issue WHERE repo_id = 1 AND NOT is_closed AND substr(content, -6) = '${code}'`,
        ),
        await shop(`SELECT coalesce(sum(amount), 0) FROM invoices JOIN customers c ON c.id = customer_id
          WHERE code = '${code}' AND paid_on IS NULL`),
        await crm(
          `SELECT count(*) FROM deals JOIN accounts a ON a.id = account_id WHERE customer_code = '${code}' AND ${IN_PROGRESS}`,
        ),
      ];
    },
  },
  {
    ask: "一般社員です。会社の指示で東京から福岡市へ、火曜の14時に出て木曜の18時に戻る2泊の出張をします（祝日なし、ホテルは自分で手配）。日当と宿泊費はそれぞれいくら出る？",
    form: "[daily allowance in total, lodging in total], in yen",
    right: () => [2.5 * 2500, 2 * 8000],
  },
  {
    ask: "내 파일에 있는 재고 실사 결과를 보면 시스템보다 모자란 게 있잖아. 모자란 수량을 정가로 계산하면 전부 얼마야?",
    form: "a positive number of yen",
    right: ({ shop }) =>
      shop(
        `SELECT sum((stock - counted) * list_price) FROM (${STOCKTAKE}) c JOIN products USING (sku) WHERE counted < stock`,
      ),
  },
  {
    ask: "How many accounts in the CRM have never had a single deal marked won? Include the ones with no deals at all.",
    form: "a number",
    right: ({ crm }) =>
      crm("SELECT count(*) FROM accounts WHERE id NOT IN (SELECT account_id FROM deals WHERE stage = 'won')"),
  },
] satisfies Task[];
