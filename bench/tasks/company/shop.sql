-- An invented trading company's sales and staff. The database keeps UTC, as hosted ones do.
ALTER DATABASE shop SET timezone = 'UTC';
SET ROLE owner;
SELECT setseed(0.42);
CREATE FUNCTION pg_temp.pick(VARIADIC choices text[]) RETURNS text
  RETURN choices[1 + floor(random() * cardinality(choices))::int];
CREATE FUNCTION pg_temp.upto(most int) RETURNS int RETURN 1 + floor(random() * most)::int;

CREATE TABLE departments (id int PRIMARY KEY, name text NOT NULL);
INSERT INTO departments VALUES (1, '営業部'), (2, '開発部'), (3, 'カスタマーサポート部'), (4, '管理部'), (5, '서울지사');

CREATE TABLE staff (
  id serial PRIMARY KEY, code text UNIQUE, name text, login text, department_id int REFERENCES departments,
  hired_on date, left_on date, hourly_rate numeric(8, 2)
);
COMMENT ON COLUMN staff.login IS 'Gitea のユーザー名';
INSERT INTO staff (name, login, department_id) VALUES
  ('佐藤 葵', 'aoi', 3), ('髙橋 潤', 'jun', 2), ('김민준', 'minjun', 5), ('이서연', 'seoyeon', 5), ('Pat O''Neil', 'pat', 2), ('渡邊 蓮', 'ren', 3);
INSERT INTO staff (name, department_id)
  SELECT family || ' ' || given, pg_temp.upto(4)
  FROM unnest('{鈴木,田中,伊藤,山本,中村,小林,加藤}'::text[]) family, unnest('{陽菜,湊,結衣,大和,咲,悠真}'::text[]) given;
UPDATE staff SET code = lpad((id * 7)::text, 5, '0'), hired_on = date '2015-04-01' + pg_temp.upto(3900),
  hourly_rate = 2000 + pg_temp.upto(12000) / 4.0, left_on = CASE WHEN id % 9 = 0 THEN date '2026-03-31' + id * 3 END;

CREATE TABLE customers (id serial PRIMARY KEY, code text UNIQUE, name text, region text, line_user_id text, deleted_at timestamptz);
COMMENT ON TABLE customers IS '得意先';
COMMENT ON COLUMN customers.deleted_at IS '論理削除。値のある行は取引終了';
INSERT INTO customers (name, region)
  SELECT stem || trade, pg_temp.pick('東京都', '東京都', '大阪府', '愛知県', '福岡県', '北海道')
  FROM unnest('{青葉,白樺,若竹,紅葉,朝霧,夕凪,初雪,春風,秋桜,銀杏,山吹,撫子,桔梗,水仙,木蓮}'::text[]) stem,
    unnest('{商事,工業,食品,建設,印刷,物産,電機,運輸,製薬,設計,出版,農園}'::text[]) trade;
INSERT INTO customers (name, region)
  SELECT stem || trade, pg_temp.pick('서울', '서울', '부산')
  FROM unnest('{한빛,새봄,누리,가온,다솜,미르}'::text[]) stem, unnest('{상사,전자,식품,물산,건설}'::text[]) trade;
UPDATE customers SET code = lpad((id * 13)::text, 6, '0'),
  line_user_id = CASE WHEN id % 2 = 0 THEN 'U' || lpad(to_hex(id / 2 + 2), 32, '0') END,
  deleted_at = CASE WHEN id % 17 = 0 THEN timestamptz '2026-12-20' END;

CREATE TABLE products (id serial PRIMARY KEY, sku text UNIQUE, name text, category text, list_price int, stock int, reorder_point int);
INSERT INTO products (name, category, list_price, stock, reorder_point)
  SELECT wood || 'の' || item, category, pg_temp.upto(400) * 50 + 500, pg_temp.upto(300), pg_temp.upto(8) * 10
  FROM unnest('{檜,杉,欅,桐,楓,栗,桜,竹}'::text[]) wood, (VALUES ('椅子', '家具'), ('棚', '家具'), ('机', '家具'), ('椀', '食器'),
    ('箸', '食器'), ('盆', '食器'), ('積み木', '玩具'), ('独楽', '玩具'), ('筆箱', '文具'), ('定規', '文具')) items(item, category);
UPDATE products SET sku = lpad((id * 37)::text, 7, '0');

CREATE TABLE orders (
  id serial PRIMARY KEY, customer_id int REFERENCES customers, staff_id int REFERENCES staff, ordered_at timestamptz, status smallint
);
COMMENT ON TABLE orders IS '受注';
COMMENT ON COLUMN orders.status IS '1:受付 2:出荷済 3:完了 9:キャンセル';
INSERT INTO orders (customer_id, staff_id, ordered_at, status)
  SELECT 1 + floor(random() ^ 2 * 200), pg_temp.upto(48), timestamptz '2025-01-01 00:00+09' + n * interval '52 minutes 30 seconds',
    pg_temp.pick('1', '2', '3', '3', '3', '3', '3', '3', '9')::int
  FROM generate_series(1, 20000) n;

CREATE TABLE order_items (order_id int REFERENCES orders, product_id int REFERENCES products, quantity int, unit_price numeric(10, 2));
COMMENT ON COLUMN order_items.unit_price IS '税抜の販売単価（円）';
INSERT INTO order_items
  SELECT order_id, product_id, pg_temp.upto(12), list_price * (80 + pg_temp.upto(20)) / 100.0
  FROM (SELECT id AS order_id, pg_temp.upto(80) AS product_id FROM orders, generate_series(0, id % 3)) lines
  JOIN products ON products.id = product_id;

CREATE TABLE invoices (invoice_no text PRIMARY KEY, customer_id int REFERENCES customers, issued_on date, due_on date, amount int, paid_on date);
COMMENT ON TABLE invoices IS '請求';
INSERT INTO invoices
  SELECT 'INV-' || (26000 + n), pg_temp.upto(200), issued, issued + 30, pg_temp.upto(90000) * 11,
    CASE WHEN random() < 0.9 AND issued < '2026-11-25' THEN issued + pg_temp.upto(36) END
  FROM generate_series(1, 1800) n, LATERAL (SELECT date '2026-01-01' + n / 5 AS issued) dates;

CREATE TABLE expenses (id serial PRIMARY KEY, staff_id int REFERENCES staff, spent_on date, category text, city text, nights int, amount int);
INSERT INTO expenses (staff_id, spent_on, category, amount)
  SELECT pg_temp.upto(48), date '2026-01-01' + n / 4, pg_temp.pick('交通費', '交通費', '書籍', '会議費'), pg_temp.upto(600) * 10
  FROM generate_series(1, 1400) n;
INSERT INTO expenses (staff_id, spent_on, category, city, nights, amount)
  SELECT pg_temp.upto(48), date '2026-01-01' + n * 2, '宿泊費', pg_temp.pick('新宿区', '大阪市', '札幌市', '金沢市', '那覇市'),
    1 + n % 3, (1 + n % 3) * (5500 + pg_temp.upto(40) * 100)
  FROM generate_series(1, 180) n;

RESET ROLE;
CREATE SCHEMA hr AUTHORIZATION owner;
SET ROLE owner;
CREATE TABLE hr.勤怠 (社員番号 text, 日付 date, 残業分 int, 区分 text);
INSERT INTO hr.勤怠
  SELECT code, day, CASE WHEN kind = '出勤' THEN pg_temp.upto(30 + id * 5) ELSE 0 END, kind
  FROM (SELECT id, code, day::date, CASE WHEN random() < 0.05 THEN '有給' ELSE '出勤' END AS kind
    FROM staff, generate_series(date '2026-01-05', '2026-12-28', '1 day') day
    WHERE extract(isodow FROM day) < 6 AND day <= coalesce(left_on, day)) days;
