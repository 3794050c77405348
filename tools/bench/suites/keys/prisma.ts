import { idsOf, snowflake } from '@snowlease/prisma';
import { isMysql } from '../adapters/app.ts';
import { connect } from '../adapters/prisma.ts';
import { hasKeys, keyMaker, keysOf, prefixOf, type Insert, type OpenKeyedApp } from './app.ts';

export const open: OpenKeyedApp = async (url, kind) => {
  const plain = connect(url);
  const prisma = kind === 'snowflake' ? (plain.$extends(snowflake()) as unknown as typeof plain) : plain;
  const select = { id: true };

  const insertOn =
    (client: Pick<typeof prisma, 'auto_orders'>): Insert =>
    async (table, rows) => {
      const model = client[`${prefixOf(url, kind)}_${table}` as 'auto_orders'];
      const data = rows as never[];
      if (hasKeys(rows)) return model.createMany({ data }).then(() => keysOf(rows));
      if (rows.length > 1 && !isMysql(url)) return keysOf(await model.createManyAndReturn({ data, select }));
      // On MySQL, Prisma gives the key of only one row at a time.
      const created: object[] = [];
      for (const row of data) created.push(await model.create({ data: row, select }));
      return keysOf(created);
    };
  const transaction = <Result>(work: (insert: Insert) => Promise<Result>) =>
    prisma.$transaction((client) => work(insertOn(client)), { timeout: 60_000 });
  return {
    newKeys: await keyMaker(
      url,
      kind,
      () => idsOf(prisma),
      (id) => id,
    ),
    prefersKeysFirst: isMysql(url),
    // Rows that go one at a time need a transaction, to be stored all or not at all as the others are.
    insert: (table, rows) =>
      isMysql(url) && rows.length > 1 && !hasKeys(rows)
        ? transaction((insert) => insert(table, rows))
        : insertOn(prisma)(table, rows),
    transaction,
    close: () => prisma.$disconnect(),
  };
};
