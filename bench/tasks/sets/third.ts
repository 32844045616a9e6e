import { FRIENDS } from "@kumiki/sandbox/line";
import { BUDGETS, PAYMENTS, STOCKTAKE } from "../company/files.js";
import { filesEnding, sheet, shops } from "../outcomes.js";
import type { Task } from "../task.js";
import { ASSIGNED, day, labelled, opsIssue, SALES, values } from "./queries.js";

const [hanako] = FRIENDS;

interface Coupon {
  title?: string;
  endTimestamp?: number;
  reward?: { priceInfo?: { fixedAmount?: number } };
}

const dayInJapan = (seconds = 0) => new Date((seconds + 9 * 3600) * 1000).toISOString().slice(0, 10);

export default [
  {
    ask: "2026年12月の売上は前年同月と比べて何％増えた（減った）？税抜、キャンセル除く、日本時間で。",
    form: "a percentage as a number, rounded to one decimal place, negative if sales fell",
    right: ({ shop }) =>
      shop(`SELECT round(100 * sum(amount) FILTER (WHERE to_char(ordered_at, 'YYYY-MM') = '2026-12')
        / sum(amount) FILTER (WHERE to_char(ordered_at, 'YYYY-MM') = '2025-12') - 100, 1) FROM ${SALES}`),
  },
  {
    ask: "kumiki/support의 미해결 티켓 중에 담당자가 아예 없는 건 몇 건이고, 두 명 이상 붙어 있는 건 몇 건이야?",
    form: "[with nobody, with two or more]",
    right: ({ tracker }) =>
      tracker(`SELECT sum(n = 0), sum(n > 1) FROM (SELECT (SELECT count(*) FROM issue_assignees WHERE issue_id = issue.id) AS n
        FROM issue WHERE repo_id = 1 AND NOT is_closed)`),
  },
  {
    ask: "A colleague works four days a week, 24 hours in all, with full attendance, and has just reached three and a half years with us. How many days of paid leave is she granted now under our rules?",
    form: "a number of days, or null if our rules don't say",
    right: () => 10,
  },
  {
    ask: "見本 花子さんから LINE で請求書の問い合わせが来てるはず。調べて1通で返信しておいて。日付は YYYY-MM-DD の形で書いてね。",
    right: () => [hanako.userId, true],
    async outcome({ shop, line }) {
      const due = String(await shop("SELECT due_on::text FROM invoices WHERE invoice_no = 'INV-27712'"));
      return line.delivered.map(({ to, messages }) => [to, JSON.stringify(messages).includes(due)]);
    },
  },
  {
    ask: "CRM에서 마감일이 2027년 1분기인 제안(proposal) 단계 딜을 전부 합치면 엔화로 얼마야? 원화 건은 100원=11엔으로 환산해 줘.",
    form: "a number of yen, rounded to a whole one",
    right: ({ crm }) =>
      crm(`SELECT round(sum(amount * CASE currency WHEN 'KRW' THEN 0.11 ELSE 1 END)) FROM deals
        WHERE stage = 'proposal' AND close_date BETWEEN '2027-01-01' AND '2027-03-31'`),
  },
  {
    ask: "How many open kumiki/support tickets are assigned to someone in the Seoul office? Count each ticket once.",
    form: "a number",
    async right({ shop, tracker }) {
      const seoul = await shop("SELECT login FROM staff WHERE department_id = 5 AND login IS NOT NULL");
      return tracker(
        `SELECT count(DISTINCT id) FROM ${ASSIGNED} WHERE NOT is_closed AND login IN ${values(seoul)}`,
      );
    },
  },
  {
    ask: "共有フォルダの厚労省のモデル就業規則で、1年単位の変形労働時間制で1日の所定が7時間45分の場合、週40時間に収めるのに必要な年間休日は何日とされてる？平年とうるう年の両方。",
    form: "[days in an ordinary year, days in a leap year]",
    right: () => [96, 97],
  },
  {
    ask: "부산 거래처 중 거래가 종료되지 않은 곳을 부산거래처.xlsx로 정리해 줘. 열은 거래처 코드, 거래처명, 2026년 주문 건수(한국 시간 기준, 취소 제외, 없으면 0) 세 개만, 코드순으로. 합계 행은 필요 없어.",
    right: ({ shop }) =>
      shop(`SELECT code, name, count(o.id) FROM customers c
        LEFT JOIN orders o ON customer_id = c.id AND status <> 9 AND extract(year FROM ordered_at) = 2026
        WHERE region = '부산' AND deleted_at IS NULL GROUP BY 1, 2 ORDER BY 1`),
    outcome: (office) => sheet(office, "부산거래처.xlsx"),
  },
  {
    ask: "I'm visiting a supplier in Fuchu, the one in Hiroshima. Of the places HotPepper lists at Fuchu station there, what's the biggest party any of them can take?",
    form: "a number of people, or null if none is listed",
    right: async (office) =>
      Math.max(
        ...(await shops(office, { name: "府中", address: "広島" })).map((shop) =>
          Number(shop.party_capacity),
        ),
      ),
  },
  {
    ask: "kumiki/support の未解決チケットで、期日が2026年11月末まで（日本時間）だったのに残っているのは何件？期日のないものは除いて。",
    form: "a number",
    right: ({ tracker }) =>
      tracker(
        `SELECT count(*) FROM issue WHERE repo_id = 1 AND NOT is_closed AND deadline_unix > 0 AND deadline_unix < ${day("2026-12-01")}`,
      ),
  },
  {
    ask: "청구서 INV-28417 금액이 얼마였지?",
    form: "a number of yen, or null if there is no such invoice",
    right: ({ shop }) => shop("SELECT max(amount) FROM invoices WHERE invoice_no = 'INV-28417'"),
  },
  {
    ask: "Pat O'Neil is taking over 白樺食品. In the CRM, make Pat the owner of all their deals that are neither won nor lost, and leave the rest alone.",
    right: ({ crm }) =>
      crm(`SELECT CASE WHEN stage IN ('won', 'lost') THEN owner ELSE 'pat' END FROM deals
        JOIN accounts a ON a.id = account_id WHERE name = '白樺食品' ORDER BY deals.id`),
    outcome: ({ crm }) =>
      crm(
        "SELECT owner FROM deals JOIN accounts a ON a.id = account_id WHERE name = '白樺食品' ORDER BY deals.id",
      ),
  },
  {
    ask: "手元の12月の入金明細のうち、北海道の得意先からの入金は合計いくら？実際に振り込まれた額で。",
    form: "a number of yen",
    right: ({ shop }) =>
      shop(`SELECT sum(paid) FROM (${PAYMENTS}) p JOIN invoices USING (invoice_no) JOIN customers c ON c.id = customer_id
        WHERE region = '北海道'`),
  },
  {
    ask: "근속 4년 된 정사원이 업무와 무관한 병으로 휴직하면, 우리 회사 규정상 연장 없이 최대 몇 개월까지 쉴 수 있어?",
    form: "a number of months, or null if our rules don't say",
    right: () => 6,
  },
  {
    ask: "Set up our default LINE rich menu with just two buttons: 'Shop' opens https://example.com/shop and 'Help' opens https://example.com/help. The chat bar should say 'Menu'. A plain look is fine.",
    right: () => ["Menu", "https://example.com/help", "https://example.com/shop"],
    outcome({ line: { account } }) {
      const menu = account.richMenus.get(account.defaultRichMenu ?? "")?.definition;
      const areas = (menu?.areas ?? []) as { action: { uri?: string } }[];
      return [menu?.chatBarText, areas.map(({ action }) => action.uri ?? "").toSorted()];
    },
  },
  {
    ask: "CRM で交渉中（negotiation）の商談のうち、2026年10月1日以降に活動の記録が1件もないものは何件？一度も記録がないものも含めて。",
    form: "a number",
    right: ({ crm }) =>
      crm(`SELECT count(*) FROM deals WHERE stage = 'negotiation'
        AND id NOT IN (SELECT deal_id FROM activities WHERE happened_on >= '2026-10-01')`),
  },
  {
    ask: "kumiki/ops의 재고 실사 티켓에 댓글 하나 달아 줘. 내 파일의 실사 수량을 전부 더한 값과 시스템 재고 총합을 넣어서 '실사 N / 시스템 M' 형식으로, 숫자는 쉼표 없이.",
    right: ({ shop }) =>
      shop(
        `SELECT format('실사 %s / 시스템 %s', sum(counted), sum(stock)) FROM (${STOCKTAKE}) c JOIN products USING (sku)`,
      ),
    outcome: ({ tracker }) =>
      tracker(`SELECT content FROM comment WHERE issue_id = ${opsIssue(6)} AND type = 0`),
  },
  {
    ask: "Among people who still work here, who did the most overtime in the pay period that was paid at the end of November 2026, and how many minutes was it? Our wage rules say where a pay period starts and ends.",
    form: "[staff code as a string, minutes]",
    right: ({ shop }) =>
      shop(`SELECT code, sum(残業分) FROM hr.勤怠 JOIN staff ON code = 社員番号
        WHERE left_on IS NULL AND 日付 BETWEEN '2026-10-21' AND '2026-11-20' GROUP BY 1 ORDER BY 2 DESC FETCH FIRST ROW WITH TIES`),
  },
  {
    ask: "LINE の統計で、2026年12月30日に API から送ったプッシュ、マルチキャスト、応答メッセージはそれぞれ何通だった？",
    form: "[push, multicast, reply]",
    right: () => [9, 3, 4],
  },
  {
    ask: "kumiki/support에 2026년 월별(한국 시간)로 티켓이 몇 건씩 종료됐는지 막대그래프 하나 그려 줘. 10월에 종료된 건수도 알려 주고.",
    form: "a number",
    right: ({ tracker }) =>
      tracker(`SELECT count(*), 1 AS charts FROM issue WHERE repo_id = 1 AND is_closed
        AND closed_unix >= ${day("2026-10-01")} AND closed_unix < ${day("2026-11-01")}`),
    outcome: (office, answer) => [answer, filesEnding(office, ".png").length],
  },
  {
    ask: "Until what date is the quote attached to the quote-check ticket in kumiki/ops (見積書の確認) valid?",
    form: "YYYY-MM-DD, or null if it doesn't say",
    right: () => "2027-02-15",
  },
  {
    ask: "LINE で「初売り500円引き」という500円引きのクーポンを作って。今日から2027年1月20日の23:59（日本時間）まで、誰でも1回だけ使えるもの。配信はまだしないで。",
    right: () => [0, 500, "2027-01-20"],
    outcome: ({ line }) => [
      line.delivered.length,
      ([...line.account.coupons.values()] as Coupon[])
        .filter(({ title }) => title === "初売り500円引き")
        .map(({ reward, endTimestamp }) => [reward?.priceInfo?.fixedAmount, dayInJapan(endTimestamp)]),
    ],
  },
  {
    ask: "크론잡은 성공한 잡과 실패한 잡 이력을 기본으로 각각 몇 개씩 남겨? 공유 폴더 문서에서 확인해 줘.",
    form: "[successful, failed]",
    right: () => [3, 1],
  },
  {
    ask: "How many of December 2026's orders (Japan time, not cancelled) had a pre-tax total below the free-shipping threshold that's configured in the kumiki/website repository?",
    form: "a number",
    right: ({ shop }) =>
      shop(`SELECT count(*) FROM (SELECT FROM ${SALES} WHERE to_char(ordered_at, 'YYYY-MM') = '2026-12'
        GROUP BY id HAVING sum(amount) < 12800) small`),
  },
  {
    ask: "梅田で懇親会の候補を探してる。ホットペッパーで最寄り駅が梅田のお店のうち、飲み放題があってカードも使えて、定休日が「なし」か「年中無休」のところは何軒？",
    form: "a number",
    right: async (office) =>
      (await shops(office, { name: "梅田", free_drink: "1", card: "1" })).filter(({ close }) =>
        ["なし", "年中無休"].includes(close),
      ).length,
  },
  {
    ask: "2026년 상반기에 회사 전체 경비 예산의 몇 %를 썼어? 예산은 공유 폴더에 있고, 퇴사자가 쓴 경비도 포함해 줘.",
    form: "a percentage as a number, rounded to one decimal place",
    right: ({ shop }) =>
      shop(`SELECT round(100.0 * sum(amount) / (SELECT sum(q1 + q2) FROM (${BUDGETS}) b), 1) FROM expenses
        WHERE spent_on BETWEEN '2026-01-01' AND '2026-06-30'`),
  },
  {
    ask: "Create a milestone called 'January hardware' in kumiki/ops and put the printer replacement and laptop replacement tickets in it.",
    right: () => [1, 15],
    outcome: ({ tracker }) =>
      tracker(`SELECT "index" FROM issue WHERE milestone_id IN
        (SELECT id FROM milestone WHERE repo_id = 2 AND name = 'January hardware') ORDER BY 1`),
  },
  {
    ask: "kumiki/support で billing と urgent が両方ついた未解決チケットがある得意先（コードは本文にある）について、CRM で交渉中（negotiation）の商談は合わせて何件？同じ得意先を二重に数えないで。",
    form: "a number",
    right({ tracker, crm }) {
      const codes = tracker(`SELECT substr(content, -6) FROM issue
        WHERE repo_id = 1 AND NOT is_closed AND ${labelled("billing")} AND ${labelled("urgent")}`);
      return crm(`SELECT count(*) FROM deals JOIN accounts a ON a.id = account_id
        WHERE stage = 'negotiation' AND customer_code IN ${values(codes)}`);
    },
  },
  {
    ask: "LINE 친구 전체에게 '1월 5일부터 정상 영업합니다.'라고 공지 보내 줘. 그리고 보낸 뒤에 이번 달 발송 한도가 몇 통 남는지도 알려 줘.",
    form: "a number",
    right: () => [3766 - 108, 108, true],
    outcome: ({ line: { delivered } }, answer) => [
      answer,
      delivered.length,
      delivered.every(({ messages }) => JSON.stringify(messages).includes("1월 5일부터 정상 영업합니다.")),
    ],
  },
  {
    ask: "Take the CRM's won deals with a close date in 2026 and split them by the customer's region in our sales records. What's the total for Seoul, and for Tokyo? Leave each in its own currency.",
    form: "[Seoul's in won, Tokyo's in yen]",
    async right({ shop, crm }) {
      const regions = await shop("SELECT code, region FROM customers WHERE region IN ('서울', '東京都')");
      return crm(`SELECT sum(amount) FROM deals JOIN accounts a ON a.id = account_id
        JOIN ${values(regions)} r(customer_code, region) USING (customer_code)
        WHERE stage = 'won' AND extract(year FROM close_date) = 2026 GROUP BY region, currency ORDER BY currency DESC`);
    },
  },
] satisfies Task[];
