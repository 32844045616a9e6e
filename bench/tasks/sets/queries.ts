// Pieces of SQL that the right answers share.

/** Lines of orders that were not cancelled. */
export const SALES = `(SELECT o.*, product_id, quantity, quantity * unit_price AS amount
  FROM orders o JOIN order_items ON order_id = o.id WHERE status <> 9) sales`;

/** The support issues of Gitea, once for each assignee. */
export const ASSIGNED = `(SELECT issue.*, user.name AS login FROM issue JOIN issue_assignees a ON a.issue_id = issue.id
  JOIN user ON user.id = assignee_id WHERE repo_id = 1)`;

export const labelled = (name: string) =>
  `id IN (SELECT issue_id FROM issue_label JOIN label ON label.id = label_id WHERE label.name = '${name}')`;

export const opsIssue = (number: number) =>
  `(SELECT id FROM issue WHERE repo_id = 2 AND "index" = ${number})`;

export const day = (date: string) => `unixepoch('${date}', '-9 hours')`;

/** One system's rows, for joining in another. */
export const values = (rows: unknown[][]) =>
  `(VALUES ${rows.map((row) => `(${row.map((cell) => `'${String(cell)}'`).join()})`).join()})`;
