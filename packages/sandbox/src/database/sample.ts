/** Every person, company and figure here is invented. */
export const SAMPLE_SQL = `
CREATE TABLE departments ( -- 部署 / 부서 / Departments
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  office TEXT NOT NULL
);
INSERT INTO departments VALUES
  (1, 'Engineering', '東京'), (2, 'Design', 'London'), (3, 'Sales', '大阪'), (4, 'Finance', '서울');

CREATE TABLE employees ( -- 社員 / 직원 / Employees
  id TEXT PRIMARY KEY NOT NULL, -- Employee number
  name TEXT NOT NULL,
  department_id INTEGER NOT NULL REFERENCES departments,
  title TEXT NOT NULL,
  email TEXT NOT NULL UNIQUE,
  hired_on TEXT NOT NULL -- 入社日, as YYYY-MM-DD
);
INSERT INTO employees VALUES
  ('EMP-1001', '佐藤 美咲', 1, 'VP of Engineering', 'misaki.sato@example.com', '2015-04-01'),
  ('EMP-1234', '山田 太郎', 1, 'Senior Engineer', 'taro.yamada@example.com', '2019-10-01'),
  ('EMP-1302', '김민준', 1, 'Site Reliability Engineer', 'minjun.kim@example.com', '2021-03-02'),
  ('EMP-1417', 'Emma Collins', 2, 'Product Designer', 'emma.collins@example.com', '2022-09-12'),
  ('EMP-1520', '高橋 健', 3, 'Account Manager', 'ken.takahashi@example.com', '2023-04-03'),
  ('EMP-1688', '이서연', 4, 'Controller', 'seoyeon.lee@example.com', '2025-01-06');

CREATE TABLE orders ( -- 受注 / 주문 / Orders
  id INTEGER PRIMARY KEY, -- A 64-bit id
  customer TEXT NOT NULL,
  owner_id TEXT NOT NULL REFERENCES employees,
  amount_yen INTEGER NOT NULL, -- 税抜金額, before tax
  ordered_at TEXT NOT NULL
);
CREATE INDEX orders_by_owner ON orders (owner_id, ordered_at);
INSERT INTO orders VALUES
  (1846203957712345601, '見本商事株式会社', 'EMP-1520', 1280000, '2026-10-05T10:12:00+09:00'),
  (1846203957712345602, '주식회사 보기물산', 'EMP-1688', 860000, '2026-10-21T15:40:00+09:00'),
  (1846203957712345603, 'Example Freight Ltd', 'EMP-1520', 2450000, '2026-11-09T18:05:00+09:00'),
  (1846203957712345604, '見本商事株式会社', 'EMP-1520', 540000, '2026-11-27T09:30:00+09:00'),
  (1846203957712345605, '架空電機株式会社', 'EMP-1001', 3900000, '2026-12-14T13:00:00+09:00');

CREATE VIEW monthly_sales AS
  SELECT substr(ordered_at, 1, 7) AS month, count(*) AS orders, sum(amount_yen) AS amount_yen
  FROM orders GROUP BY month;
`;
