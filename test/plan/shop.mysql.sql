-- Every feature that `plan` must follow. The tests replace <id> with INT, or with BIGINT to get the schema that the
-- widening must produce.
SET NAMES utf8mb4, sql_mode = 'NO_AUTO_VALUE_ON_ZERO';
CREATE TABLE regions (code VARCHAR(10) PRIMARY KEY);
CREATE TABLE sessions (id CHAR(36) PRIMARY KEY);

CREATE TABLE customers (
  id <id> UNSIGNED AUTO_INCREMENT PRIMARY KEY COMMENT 'The key,\nit''s \\ AUTO_INCREMENT',
  region VARCHAR(10) NOT NULL DEFAULT 'north',
  referrer_id <id> UNSIGNED,
  last_order_id <id>,
  visits INT NOT NULL DEFAULT 0,
  born DATE,
  changed TIMESTAMP NOT NULL DEFAULT '2020-01-01' ON UPDATE CURRENT_TIMESTAMP,
  UNIQUE (region, id),
  FOREIGN KEY (referrer_id) REFERENCES customers (ID) ON DELETE SET NULL
);
CREATE TABLE profiles (
  customer_id <id> UNSIGNED PRIMARY KEY,
  FOREIGN KEY (customer_id) REFERENCES customers (id) ON DELETE CASCADE
);
CREATE TABLE avatars (
  profile <id> UNSIGNED NOT NULL DEFAULT 2 CHECK (profile > 0),
  secret <id> UNSIGNED INVISIBLE,
  CONSTRAINT few CHECK (profile BETWEEN 1 AND 999999),
  CONSTRAINT avatars_profile FOREIGN KEY (profile) REFERENCES profiles (customer_id),
  CONSTRAINT avatars_secret FOREIGN KEY (secret) REFERENCES profiles (customer_id) ON DELETE NO ACTION
);
CREATE TABLE orders (
  id <id> AUTO_INCREMENT PRIMARY KEY,
  region VARCHAR(10) NOT NULL DEFAULT 'north',
  customer_id <id> UNSIGNED NOT NULL,
  CONSTRAINT orders_customer FOREIGN KEY (region, customer_id) REFERENCES customers (region, id)
    ON UPDATE CASCADE ON DELETE RESTRICT
);
ALTER TABLE customers ADD CONSTRAINT customers_last_order FOREIGN KEY (last_order_id) REFERENCES orders (id);

CREATE TABLE `Odd "$$?.'\;``Name` (
  `Größe Id` <id> AUTO_INCREMENT PRIMARY KEY,
  `select` <id> UNSIGNED,
  CONSTRAINT `odd 'key` FOREIGN KEY (`select`) REFERENCES customers (id)
);

CREATE TABLE events (id <id> AUTO_INCREMENT, day DATE NOT NULL, PRIMARY KEY (id, day))
  PARTITION BY RANGE COLUMNS (day) (
    PARTITION old VALUES LESS THAN ('2020-01-01'), PARTITION new VALUES LESS THAN (MAXVALUE));
CREATE TABLE payments (id <id> AUTO_INCREMENT PRIMARY KEY, amount INT) ENGINE = MyISAM;

CREATE TABLE audit (who <id>, notes INT);
CREATE TABLE imports (billing_customer_id INT, ownerId INT, region_id INT);
CREATE TRIGGER audited AFTER INSERT ON customers FOR EACH ROW INSERT INTO audit (who) VALUES (NEW.id);
CREATE FUNCTION order_count(customer INT) RETURNS BIGINT READS SQL DATA
  RETURN (SELECT COUNT(*) FROM orders WHERE customer_id = customer);
CREATE FUNCTION newest_customer() RETURNS BIGINT READS SQL DATA RETURN LAST_INSERT_ID();
CREATE FUNCTION twice(amount INT) RETURNS INT DETERMINISTIC RETURN amount * 2;
CREATE VIEW northern AS SELECT id, region FROM customers WHERE region = 'north';

INSERT INTO customers (id, referrer_id, born) VALUES (0, NULL, '0000-00-00'), (1, NULL, NULL), (2, 1, NULL), (3, 1, NULL);
INSERT INTO profiles VALUES (2);
INSERT INTO avatars VALUES (2);
INSERT INTO orders (customer_id) VALUES (1), (2), (2), (3);
DELETE FROM orders WHERE id = 4;
UPDATE customers SET last_order_id = 3, changed = '2021-01-01' WHERE id = 2;
INSERT INTO `Odd "$$?.'\;``Name` (`select`) VALUES (3);
INSERT INTO events (day) VALUES ('2019-05-05'), ('2026-05-05');
INSERT INTO payments (amount) VALUES (5);
