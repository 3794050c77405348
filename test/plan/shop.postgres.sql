-- Every feature that `plan` must follow. The tests replace <id> with integer, or with bigint to get the schema that
-- the widening must produce, and <owner> and <reader> with roles.
CREATE SCHEMA "Other Schema";
CREATE TABLE regions (code text PRIMARY KEY);
CREATE TABLE sessions (id uuid PRIMARY KEY);

CREATE SEQUENCE customer_numbers AS <id>;
CREATE TABLE customers (
  id <id> PRIMARY KEY DEFAULT nextval('customer_numbers'),
  region text NOT NULL DEFAULT 'north',
  referrer_id <id> REFERENCES customers ON DELETE SET NULL,
  last_order_id <id>,
  visits integer NOT NULL DEFAULT 0,
  UNIQUE (region, id)
);
COMMENT ON COLUMN customers.id IS 'The key';
CREATE TABLE profiles (customer_id <id> PRIMARY KEY REFERENCES customers ON DELETE CASCADE);
CREATE TABLE avatars (profile <id> REFERENCES profiles ON UPDATE CASCADE CHECK (profile > 0));
CREATE TABLE orders (
  id <id> GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  region text NOT NULL DEFAULT 'north',
  customer_id <id> NOT NULL,
  CONSTRAINT orders_customer FOREIGN KEY (region, customer_id) REFERENCES customers (region, id)
    ON UPDATE CASCADE ON DELETE RESTRICT
);
ALTER TABLE customers ADD FOREIGN KEY (last_order_id) REFERENCES orders DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE avatars ADD CONSTRAINT few CHECK (profile BETWEEN 1 AND 999999);
CREATE INDEX orders_recent ON orders (customer_id) WHERE id > 2;
COMMENT ON CONSTRAINT orders_customer ON orders IS 'Composite';

CREATE TABLE "Other Schema"."Odd ""$$?.'\;Name" (
  "Größe Id" <serial> PRIMARY KEY,
  "select" <id> REFERENCES customers
);

CREATE TABLE events (id <serial>, day date NOT NULL, order_id <id> REFERENCES orders, PRIMARY KEY (id, day))
  PARTITION BY RANGE (day);
CREATE TABLE events_old PARTITION OF events FOR VALUES FROM (MINVALUE) TO ('2020-01-01');
CREATE TABLE events_new PARTITION OF events DEFAULT;

-- Only the child has the foreign key, and only the parent can change the type.
CREATE TABLE payments (id <serial> PRIMARY KEY, customer_id <id>, amount integer);
CREATE TABLE large_payments (FOREIGN KEY (customer_id) REFERENCES customers) INHERITS (payments);
CREATE RULE route AS ON INSERT TO payments WHERE NEW.amount > 100
  DO INSTEAD INSERT INTO large_payments VALUES (DEFAULT, NEW.customer_id, NEW.amount);
COMMENT ON RULE route ON payments IS 'Routes';
CREATE RULE unused AS ON DELETE TO payments WHERE OLD.id < 0 DO INSTEAD NOTHING;
ALTER TABLE payments DISABLE RULE unused;

CREATE TABLE audit (who <id>, notes integer);
CREATE TABLE imports (billing_customer_id integer, "ownerId" integer, region_id integer);
CREATE FUNCTION record_customer() RETURNS trigger LANGUAGE plpgsql
  AS $$ BEGIN INSERT INTO audit (who) VALUES (NEW.id); RETURN NEW; END $$;
CREATE FUNCTION keep() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RETURN NEW; END $$;
CREATE TRIGGER audited AFTER INSERT ON customers FOR EACH ROW WHEN (NEW.id > 0) EXECUTE FUNCTION record_customer();
COMMENT ON TRIGGER audited ON customers IS 'It''s audited';
CREATE TRIGGER moved BEFORE UPDATE OF order_id ON events FOR EACH ROW EXECUTE FUNCTION keep();
ALTER TABLE events_old DISABLE TRIGGER moved;
CREATE TRIGGER replicated AFTER UPDATE OF customer_id ON orders FOR EACH ROW EXECUTE FUNCTION keep();
ALTER TABLE orders ENABLE REPLICA TRIGGER replicated;
CREATE FUNCTION order_count(customer integer) RETURNS bigint LANGUAGE sql
  AS $$ SELECT count(*) FROM orders WHERE customer_id = customer $$;
CREATE FUNCTION newest_customer() RETURNS bigint LANGUAGE sql AS $$ SELECT currval('customer_numbers') $$;
CREATE FUNCTION twice(amount integer) RETURNS integer LANGUAGE sql AS $$ SELECT amount * 2 $$;

CREATE VIEW northern WITH (security_barrier) AS
  SELECT id, region FROM customers WHERE region = 'north' WITH LOCAL CHECK OPTION;
ALTER VIEW northern ALTER region SET DEFAULT 'north';
ALTER VIEW northern OWNER TO <owner>;
GRANT SELECT ON customers, orders TO <owner>;
GRANT SELECT ON northern TO <reader> WITH GRANT OPTION;
GRANT UPDATE (region) ON northern TO PUBLIC;
COMMENT ON VIEW northern IS 'A \ and a '' too';
COMMENT ON COLUMN northern.id IS 'The customer';
CREATE VIEW "Other Schema"."Regions; Seen" AS SELECT DISTINCT region FROM northern;
CREATE TRIGGER instead INSTEAD OF INSERT ON "Other Schema"."Regions; Seen" FOR EACH ROW EXECUTE FUNCTION keep();
CREATE RULE no_delete AS ON DELETE TO "Other Schema"."Regions; Seen" DO INSTEAD NOTHING;

ALTER TABLE orders ENABLE ROW LEVEL SECURITY;
CREATE POLICY everyone ON orders USING (customer_id > 0);
CREATE POLICY own ON orders AS RESTRICTIVE FOR UPDATE TO <reader>, <owner>
  USING (region IN (SELECT region FROM northern)) WITH CHECK (region <> '');
COMMENT ON POLICY own ON orders IS 'Northern only';

INSERT INTO customers (referrer_id) VALUES (NULL), (1), (1);
INSERT INTO profiles VALUES (2);
INSERT INTO avatars VALUES (2);
INSERT INTO orders (customer_id) VALUES (1), (2), (2);
UPDATE customers SET last_order_id = 3 WHERE id = 2;
INSERT INTO "Other Schema"."Odd ""$$?.'\;Name" ("select") VALUES (3);
INSERT INTO events (day, order_id) VALUES ('2019-05-05', 1), ('2026-05-05', 2);
INSERT INTO payments (customer_id, amount) VALUES (1, 5), (2, 500);

CREATE MATERIALIZED VIEW totals WITH (fillfactor = 70) AS
  SELECT n.id, count(*) AS orders FROM northern n JOIN orders o ON o.customer_id = n.id GROUP BY n.id;
CREATE UNIQUE INDEX totals_id ON totals (id);
COMMENT ON INDEX totals_id IS 'For a concurrent refresh';
CREATE MATERIALIZED VIEW unfilled AS SELECT id FROM totals WITH NO DATA;

-- A view that is made again must not gain this.
ALTER DEFAULT PRIVILEGES GRANT INSERT ON TABLES TO <reader>;
