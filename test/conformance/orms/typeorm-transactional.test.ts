// typeorm-transactional replaces methods of the data source, and of TypeORM's prototypes, so it has a process to itself.
import { randomUUID } from 'node:crypto';
import * as adapter from '@snowlease/typeorm';
import * as typeorm from 'typeorm';
import {
  addTransactionalDataSource,
  initializeTransactionalContext,
  runInTransaction,
  StorageDriver,
} from 'typeorm-transactional';
import { describe, expect, onTestFinished, test } from 'vitest';
import { A, B, digitsOf, errorWith } from '../../support/ids.ts';
import { fixtureFor } from '../fixtures/typeorm-app.ts';
import type { Stage } from '../stage.ts';
import { runCases } from '../suite.ts';

initializeTransactionalContext({ storageDriver: StorageDriver.ASYNC_LOCAL_STORAGE });

type Wrap = (dataSource: typeorm.DataSource) => typeorm.DataSource;
const ORDERS = {
  'around the adapter': (ours: Wrap, theirs: Wrap) => (dataSource) => theirs(ours(dataSource)),
  'inside the adapter': (ours: Wrap, theirs: Wrap) => (dataSource) => ours(theirs(dataSource)),
};

function transactional(stage: Stage) {
  describe.each(Object.entries(ORDERS))('with its wrapper %s', (_, compose) => {
    async function open() {
      const connectionName = randomUUID();
      const setUp = compose(adapter.withSnowflake, (dataSource) =>
        addTransactionalDataSource({ name: connectionName, dataSource }),
      );
      const app = await fixtureFor({ typeorm, adapter }, setUp)(stage.config);
      onTestFinished(() => app.close());
      const inTransaction = <Result>(work: () => Promise<Result>) =>
        runInTransaction(work, { connectionName });
      return { app, dataSource: app.orm as typeorm.DataSource, inTransaction };
    }

    test('inserts are filled and conditions are checked, in its transaction and outside', async () => {
      const { app, dataSource, inTransaction } = await open();
      async function work() {
        await app.insertCustomerIgnoring!({ email: randomUUID() });
        await dataSource
          .createQueryBuilder()
          .insert()
          .into('Customer')
          .values({ email: randomUUID() })
          .orIgnore()
          .execute();
        await dataSource.manager.save('Customer', { email: randomUUID() });
        await expect(app.findCustomers({ equals: Number(A) })).rejects.toEqual(
          errorWith('ID_PRECISION_LOST'),
        );
        expect(digitsOf(await app.findOrdersByRef({ in: [B, 1] }))).toHaveLength(1);
      }
      await stage.seedTwins();
      await work();
      await inTransaction(work);
      expect(await stage.stored('customers')).toHaveLength(2 + 6);
    });

    test('its rollback undoes every kind of insert, and leaves the lease standing', async () => {
      const { app, dataSource, inTransaction } = await open();
      const rolledBack = inTransaction(async () => {
        await app.insertCustomer({ email: 'a' });
        await dataSource.createQueryBuilder().insert().into('Customer').values({ email: 'b' }).execute();
        expect(await dataSource.query('SELECT id FROM customers')).toHaveLength(2);
        throw new Error('changed my mind');
      });

      await expect(rolledBack).rejects.toThrow('changed my mind');
      expect(await stage.stored('customers')).toEqual([]);
      expect(await stage.heldNodes()).toHaveLength(1);
    });
  });
}

runCases({ transactional }, ['typeorm']);
