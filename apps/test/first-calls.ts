/** For each app, a call that works on its sample data, and something that the answer holds. */
export const FIRST_CALLS = [
  ["gourmet", "search_shops_by_station", { station: "浜松町" }, "Powered by"],
  ["line", "line_send_message", { message: "こんにちは" }, "accepted"],
  ["company", "query-database", { table: "employees" }, "EMP-"],
  ["docs", "search-internal-docs", { query: "障害" }, "障害対応"],
  ["kumiki", "get-employee-info", { employeeId: "EMP-1234" }, "山田"],
] as const;
