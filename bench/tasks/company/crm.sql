-- The invented company's CRM, which is reached only through GraphQL.
SET ROLE owner;
SELECT setseed(0.17);
CREATE TYPE stage AS ENUM ('lead', 'proposal', 'negotiation', 'won', 'lost');

CREATE TABLE accounts (id serial PRIMARY KEY, name text NOT NULL, customer_code text UNIQUE, industry text);
COMMENT ON COLUMN accounts.customer_code IS 'The code of the customer in the sales database';
INSERT INTO accounts (name, customer_code, industry) SELECT name, code, right(name, 2) FROM customers_to_copy ORDER BY code;

CREATE TABLE deals (
  id serial PRIMARY KEY, account_id int NOT NULL REFERENCES accounts, title text NOT NULL, stage stage NOT NULL,
  amount numeric(14, 2) NOT NULL, currency text NOT NULL, owner text NOT NULL, close_date date
);
COMMENT ON COLUMN deals.owner IS 'The login of the person in charge';
INSERT INTO deals (account_id, title, stage, amount, currency, owner, close_date)
  SELECT account, (ARRAY['内装一式', '記念品', '什器入替', '年間契約'])[1 + n % 4] || ' ' || n,
    (enum_range(NULL::stage))[1 + floor(random() * 5)], floor(random() * 9000 + 100) * CASE WHEN account > 180 THEN 9000 ELSE 1000 END,
    CASE WHEN account > 180 THEN 'KRW' ELSE 'JPY' END,
    (ARRAY['aoi', 'jun', 'minjun', 'seoyeon', 'pat', 'ren'])[1 + floor(random() * 6)], date '2026-01-01' + floor(random() * 480)::int
  FROM (SELECT n, 1 + floor(random() * 204)::int AS account FROM generate_series(1, 2600) n) picks;

CREATE TABLE activities (
  id serial PRIMARY KEY, deal_id int NOT NULL REFERENCES deals, kind text NOT NULL, note text, happened_on date NOT NULL
);
INSERT INTO activities (deal_id, kind, happened_on)
  SELECT 1 + floor(random() * 2600), (ARRAY['call', 'visit', 'mail'])[1 + floor(random() * 3)], date '2026-01-01' + floor(random() * 360)::int
  FROM generate_series(1, 4000);
