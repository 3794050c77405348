import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = [0, 1, 2, 3];

export class CreateOrders1767225600000 implements MigrationInterface {
  // MySQL cannot roll DDL back. IF NOT EXISTS lets a run that was killed halfway be run again.
  async up(runner: QueryRunner): Promise<void> {
    for (const table of TABLES) {
      await runner.query(`
        CREATE TABLE IF NOT EXISTS orders_${table} (
          id BIGINT NOT NULL PRIMARY KEY CHECK (id > 0),
          customer_id BIGINT NOT NULL,
          INDEX by_customer (customer_id, id)
        )`);
      await runner.query(`
        CREATE TABLE IF NOT EXISTS order_items_${table} (
          id BIGINT NOT NULL PRIMARY KEY CHECK (id > 0),
          order_id BIGINT NOT NULL,
          sku VARCHAR(64) NOT NULL,
          quantity INT NOT NULL,
          FOREIGN KEY (order_id) REFERENCES orders_${table} (id)
        )`);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const table of TABLES) await runner.query(`DROP TABLE order_items_${table}, orders_${table}`);
  }
}
