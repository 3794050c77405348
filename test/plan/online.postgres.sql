-- All that a swap of columns must carry over. The tests replace <id> with integer, or with bigint to get the schema
-- that the widening must produce. The widened columns are last, as they are after a swap.
CREATE SCHEMA "Other Schema";
CREATE TABLE customers (
  region text NOT NULL DEFAULT 'north',
  touched integer NOT NULL DEFAULT 0,
  id <serial> PRIMARY KEY,
  referrer_id <id> REFERENCES customers ON DELETE SET NULL,
  CONSTRAINT in_region UNIQUE (region, id),
  CONSTRAINT no_self CHECK (referrer_id <> id)
);
COMMENT ON COLUMN customers.id IS 'The key';
COMMENT ON CONSTRAINT in_region ON customers IS 'It''s unique';
COMMENT ON CONSTRAINT no_self ON customers IS 'A check';
ALTER TABLE customers ALTER referrer_id SET STATISTICS 200, ALTER referrer_id SET (n_distinct = 5), CLUSTER ON customers_pkey;
GRANT SELECT (id), UPDATE (referrer_id) ON customers TO PUBLIC;
CREATE STATISTICS regions ON region, referrer_id FROM customers;

CREATE TABLE orders (
  region text NOT NULL DEFAULT 'north',
  code text,
  id <id> GENERATED ALWAYS AS IDENTITY (START 10 INCREMENT 2) PRIMARY KEY WITH (fillfactor = 80),
  customer_id <id> NOT NULL DEFAULT 1,
  watcher_ids <id>[],
  CONSTRAINT orders_customer FOREIGN KEY (region, customer_id) REFERENCES customers (region, id)
    ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED
);
GRANT USAGE ON SEQUENCE orders_id_seq TO PUBLIC;
COMMENT ON CONSTRAINT orders_customer ON orders IS 'Composite';
CREATE INDEX orders_recent ON orders (customer_id DESC) WHERE id > 2 AND code <> ' WHERE id';
CREATE INDEX "orders ""odd" ON orders ((id % 10), lower(code));
CREATE UNIQUE INDEX orders_code ON orders (code) INCLUDE (id);
CREATE UNIQUE INDEX orders_identity ON orders (id, region);
CREATE INDEX orders_watchers ON orders USING gin (watcher_ids);
CREATE INDEX orders_region ON orders (region);
COMMENT ON INDEX orders_recent IS 'Partial';
ALTER TABLE orders REPLICA IDENTITY USING INDEX orders_identity;
CREATE TABLE labels (code text REFERENCES orders (code));

CREATE TABLE "Other Schema"."Odd ""$$?.'\;:Name" ("Größe Id" <serial> PRIMARY KEY, "select" <id>);

CREATE FUNCTION touch() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.touched := NEW.touched + 1; RETURN NEW; END $$;
CREATE TRIGGER touched BEFORE UPDATE ON customers FOR EACH ROW EXECUTE FUNCTION touch();
CREATE TRIGGER referred BEFORE UPDATE OF referrer_id ON customers FOR EACH ROW WHEN (NEW.id > 0) EXECUTE FUNCTION touch();
CREATE VIEW northern AS SELECT id, region FROM customers WHERE region = 'north' GROUP BY id;
GRANT SELECT ON northern TO PUBLIC;
ALTER TABLE orders ENABLE ROW LEVEL SECURITY;
CREATE POLICY everyone ON orders USING (customer_id > 0);

INSERT INTO customers (referrer_id) VALUES (NULL), (1), (1);
INSERT INTO customers (id) VALUES (-1);
INSERT INTO orders (code, customer_id, watcher_ids) VALUES ('a', 1, '{2,3}'), ('b', 2, NULL), (NULL, 2, '{}');
INSERT INTO labels VALUES ('a');
-- A row that the foreign key below never checked, and must not begin to.
INSERT INTO "Other Schema"."Odd ""$$?.'\;:Name" ("select") VALUES (3), (404);
ALTER TABLE "Other Schema"."Odd ""$$?.'\;:Name" ADD FOREIGN KEY ("select") REFERENCES customers NOT VALID;

CREATE MATERIALIZED VIEW totals AS SELECT n.id, count(*) AS orders FROM northern n JOIN orders o ON o.customer_id = n.id GROUP BY n.id;
COMMENT ON MATERIALIZED VIEW totals IS 'Kept';
CREATE MATERIALIZED VIEW best AS SELECT id FROM totals WHERE orders > 1;
CREATE MATERIALIZED VIEW unfilled AS SELECT id FROM totals WITH NO DATA;
