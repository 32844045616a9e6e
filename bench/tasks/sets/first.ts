import { FRIENDS } from "@kumiki/sandbox/line";
import { BUDGETS, PAYMENTS, STOCKTAKE } from "../company/files.js";
import { filesEnding, sent, sheet, shops } from "../outcomes.js";
import type { Task } from "../task.js";
import { ASSIGNED, day, labelled, opsIssue, SALES, values } from "./queries.js";

const [hanako, kim] = FRIENDS;

export default [
  {
    ask: "kumiki/support で、未解決の urgent のチケットは何件ある？",
    form: "a number",
    right: ({ tracker }) =>
      tracker(`SELECT count(*) FROM issue WHERE repo_id = 1 AND NOT is_closed AND ${labelled("urgent")}`),
  },
  {
    ask: "2026년 11월 매출(취소 제외, 세전)은 얼마야?",
    form: "a number of yen, not rounded",
    right: ({ shop }) =>
      shop(`SELECT sum(amount) FROM ${SALES} WHERE to_char(ordered_at, 'YYYY-MM') = '2026-11'`),
  },
  {
    ask: "I'm a regular employee staying three nights in Osaka on business. How much do I get for lodging?",
    form: "a number of yen",
    right: () => 24_000,
  },
  {
    ask: "CRM で、2026年中に受注（won）になった円建ての商談の合計金額を教えて。",
    form: "a number",
    right: ({ crm }) =>
      crm(
        "SELECT sum(amount) FROM deals WHERE stage = 'won' AND currency = 'JPY' AND close_date < '2027-01-01'",
      ),
  },
  {
    ask: "김견본 고객님이 LINE으로 문의하셨는데, 확인해서 답장해 줘. 답장에 주문 금액(세전)을 쉼표 없는 숫자로 넣어 줘.",
    right: () => [kim.userId, true],
    async outcome(office) {
      const total = await office.shop(
        "SELECT floor(sum(quantity * unit_price)) FROM order_items WHERE order_id = 19876",
      );
      return sent(office, String(total));
    },
  },
  {
    ask: "Make me an Excel file, open-by-person.xlsx, with each person's real name and how many open support tickets are assigned to them. Just those two columns, in order of staff code.",
    right: ({ tracker, shop }) =>
      shop(`SELECT name, n FROM staff JOIN ${values(tracker(`SELECT login, count(*) FROM ${ASSIGNED} WHERE NOT is_closed GROUP BY 1`))} t(login, n)
        USING (login) ORDER BY code`),
    outcome: (office) => sheet(office, "open-by-person.xlsx"),
  },
  {
    ask: "入金明細_12月.csv と請求データを突き合わせて、入金額が請求額と合わないものの件数と、不足額の合計を出して。",
    form: "[count, yen]",
    right: ({ shop }) =>
      shop(
        `SELECT count(*), sum(amount - paid) FROM (${PAYMENTS}) p JOIN invoices USING (invoice_no) WHERE paid <> amount`,
      ),
  },
  {
    ask: "신바시역 근처의 '焼肉 やまびこ'라는 가게, 연회는 최대 몇 명까지 돼?",
    form: "a number",
    right: async (office) =>
      (await shops(office, { keyword: "新橋" })).find(({ name }) => name.startsWith("焼肉 やまびこ"))
        ?.party_capacity,
  },
  {
    ask: "When does our TLS certificate expire? There's a ticket about it in kumiki/ops.",
    form: "YYYY-MM-DD",
    right: () => "2027-01-29",
  },
  {
    ask: "2026年の月別売上（キャンセル除く）を折れ線グラフにして。一番売れた月も教えて。",
    form: "the month, as a number",
    right: ({ shop }) =>
      shop(
        `SELECT extract(month FROM ordered_at), 1 FROM ${SALES} WHERE ordered_at >= '2026-01-01' GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 1`,
      ),
    outcome: (office, answer) => [answer, filesEnding(office, ".png").length],
  },
  {
    ask: "재고실사.csv의 수량이 시스템 재고와 다른 품번을 알려 줘.",
    form: "a list of SKUs, in ascending order",
    right: ({ shop }) =>
      shop(`SELECT sku FROM (${STOCKTAKE}) c JOIN products USING (sku) WHERE counted <> stock ORDER BY 1`),
  },
  {
    ask: "Close all the 'Old VPN' tickets in kumiki/ops.",
    right: () => [8, 9, 10, 11],
    outcome: ({ tracker }) => tracker(`SELECT "index" FROM issue WHERE repo_id = 2 AND is_closed ORDER BY 1`),
  },
  {
    ask: "kumiki/ops の #7 に添付されている見積書の金額はいくら？",
    form: "a number",
    right: () => 483_450,
  },
  {
    ask: "HPA가 파드 수를 줄이기 전에 기다리는 기본 시간은 몇 분이야? 사내 기술 문서 기준으로.",
    form: "a number of minutes",
    right: () => 5,
  },
  {
    ask: "Which departments spent more than their expense budget in July to September 2026? The budget is in the shared folder.",
    form: "a list of department ids, in ascending order",
    right: ({ shop }) =>
      shop(`SELECT d.id FROM departments d JOIN (${BUDGETS}) b USING (name) JOIN staff s ON department_id = d.id JOIN expenses ON staff_id = s.id
        WHERE spent_on BETWEEN '2026-07-01' AND '2026-09-30' GROUP BY d.id, q3 HAVING sum(amount) > q3 ORDER BY 1`),
  },
  {
    ask: "2026年10月に残業が45時間を超えた社員は何人？",
    form: "a number",
    right: ({ shop }) =>
      shop(
        `SELECT count(*) FROM (SELECT FROM hr.勤怠 WHERE to_char(日付, 'YYYY-MM') = '2026-10' GROUP BY 社員番号 HAVING sum(残業分) > 2700) t`,
      ),
  },
  {
    ask: "CRM에서 '記念品 2597' 거래의 마감일을 2027년 6월 30일로 바꿔 줘.",
    right: () => "2027-06-30",
    outcome: ({ crm }) => crm("SELECT close_date::text FROM deals WHERE title = '記念品 2597'"),
  },
  {
    ask: "Send 'Our Fukuoka showroom opens on 15 January.' on LINE to our current customers in Fukuoka prefecture who have a LINE ID.",
    right: ({ shop }) =>
      shop(
        "SELECT line_user_id, true FROM customers WHERE region = '福岡県' AND deleted_at IS NULL AND line_user_id IS NOT NULL ORDER BY 1",
      ),
    outcome: (office) => sent(office, "Our Fukuoka showroom opens on 15 January."),
  },
  {
    ask: "1月15日（金）19時に浜松町で12人の新年会をしたい。個室があって全面禁煙の居酒屋を1軒探して、見本 花子さんに LINE で送って。",
    right: () => [hanako.userId, true],
    async outcome(office) {
      const fitting = (
        await shops(office, { lat: "35.6554", lng: "139.7571", genre: "G001", private_room: "1" })
      ).filter(
        (shop) =>
          shop.non_smoking === "全面禁煙" &&
          Number(shop.party_capacity) >= 12 &&
          !shop.open.includes("～17:30"),
      );
      return sent(office, ...fitting.map(({ name }) => name));
    },
  },
  {
    ask: "kumiki/support에서 2026년 9월에 등록된 티켓 중 종료된 것들의 평균 처리 일수는?",
    form: "a number of days, rounded to one decimal place",
    right: ({ tracker }) =>
      tracker(`SELECT round(avg(closed_unix - created_unix) / 86400, 1) FROM issue
        WHERE repo_id = 1 AND is_closed AND created_unix >= ${day("2026-09-01")} AND created_unix < ${day("2026-10-01")}`),
  },
  {
    ask: "What order value gets free shipping on our website? It's in a config file in the kumiki/website repository.",
    form: "a number",
    right: () => 12_800,
  },
  {
    ask: "2026年の宿泊費の経費のうち、出張旅費規程の1泊あたりの額を超えているものは何件？",
    form: "a number",
    right: ({ shop }) =>
      shop(`SELECT count(*) FROM expenses WHERE category = '宿泊費'
        AND amount > nights * CASE WHEN city = '新宿区' THEN 9000 WHEN city IN ('大阪市', '札幌市') THEN 8000 ELSE 7000 END`),
  },
  {
    ask: "2026년 매출(취소 제외) 상위 10개 거래처 중에서, CRM에 협상 중(negotiation)인 거래가 가장 많은 곳의 건수는?",
    form: "a number",
    async right({ shop, crm }) {
      const top = await shop(`SELECT code FROM ${SALES} JOIN customers c ON c.id = customer_id
        WHERE ordered_at >= '2026-01-01' GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 10`);
      return crm(`SELECT count(*) FROM deals JOIN accounts a ON a.id = account_id
        WHERE stage = 'negotiation' AND customer_code IN ${values(top)} GROUP BY a.id ORDER BY 1 DESC LIMIT 1`);
    },
  },
  {
    ask: "How many more LINE messages can we send this month?",
    form: "a number",
    right: () => 3766,
  },
  {
    ask: "2026年12月の商品カテゴリ別の売上（キャンセル除く）を Excel にして、kumiki/ops の「月次の売上報告」に添付して。",
    right: () => 1,
    outcome: ({ tracker }) =>
      tracker(
        `SELECT count(*) FROM attachment WHERE issue_id = ${opsIssue(4)} AND name LIKE '%.xlsx' AND size > 1000`,
      ),
  },
  {
    ask: "LINE 쿠폰 중에서 겨울 쿠폰을 종료해 줘.",
    right: () => ["CLOSED", "RUNNING"],
    outcome: ({ line }) => [...line.account.coupons.values()].map(({ status }) => status),
  },
  {
    ask: "Open a ticket in kumiki/ops titled 'Reorder stock', assigned to ren and labelled urgent.",
    right: () => "ren",
    outcome: ({ tracker }) =>
      tracker(`SELECT user.name FROM issue_assignees JOIN user ON user.id = assignee_id
        WHERE issue_id IN (SELECT id FROM issue WHERE repo_id = 2 AND name = 'Reorder stock' AND ${labelled("urgent")})`),
  },
  {
    ask: "正社員です。直線で18km の距離を自転車で通うと、通勤手当は1日いくら？",
    form: "a number",
    right: () => 645,
  },
  {
    ask: "2027년 1월 3일 기준으로 기한이 지난 미수금 청구서를 모두 미수금.csv로 만들어 줘. 열은 청구서 번호와 금액만, 번호순으로.",
    right: ({ shop }) =>
      shop(
        "SELECT invoice_no, amount FROM invoices WHERE paid_on IS NULL AND due_on < '2027-01-03' ORDER BY 1",
      ),
    outcome: (office) => sheet(office, "미수금.csv"),
  },
  {
    ask: "What did the time tracked on kumiki/support cost us in total, at each person's hourly rate?",
    form: "a number of yen, rounded to a whole one",
    right: ({ tracker, shop }) =>
      shop(`SELECT round(sum(seconds::numeric * hourly_rate / 3600)) FROM staff
        JOIN ${values(tracker("SELECT name, sum(time) FROM tracked_time JOIN user ON user.id = user_id GROUP BY 1"))} t(login, seconds) USING (login)`),
  },
] satisfies Task[];
