import { beforeEach, describe, expect, test } from 'vitest';
import { A, B } from '../support/ids.ts';
import { Bench, NEW_ID, realTargets } from './setup.ts';
import { shop } from './shop.ts';

describe.each(realTargets)('$title', (target) => {
  const { Customer, Tag, entities } = shop(target);
  const bench = new Bench(target, entities);
  beforeEach(() =>
    bench.database.sql(
      'DELETE FROM customers',
      `INSERT INTO customers (id, email, name) VALUES (${A}, 'a', 'Ann')`,
    ),
  );
  const insert = () => bench.dataSource.createQueryBuilder().insert().into(Customer);
  const storedIds = () => bench.column('SELECT id FROM customers ORDER BY email');

  test.each([
    ['upsert', (rows) => bench.manager.upsert(Customer, rows, ['email'])],
    [
      'upsert that skips unchanged rows',
      (rows) =>
        bench.manager.upsert(Customer, rows, { conflictPaths: ['email'], skipUpdateIfNoValuesChanged: true }),
    ],
    ['orIgnore', (rows) => insert().values(rows).orIgnore().execute()],
    [
      'orUpdate that lists the ID',
      (rows) => insert().values(rows).orUpdate(['id', 'name'], ['email']).execute(),
    ],
    ['orUpdate of the ID alone', (rows) => insert().values(rows).orUpdate(['id'], ['email']).execute()],
  ])('after %s, an old row and a new one each have their stored ID', async (_, write) => {
    const rows = [
      { email: 'a', name: 'Ann' },
      { email: 'b', name: 'Bo' },
    ];
    const { identifiers, generatedMaps } = await write(rows);
    const ids = await storedIds();
    expect(ids).toEqual([A, expect.stringMatching(NEW_ID)]);
    const expected = [
      { id: A, name: 'Ann' },
      { id: ids[1], name: 'Bo' },
    ];
    expect(rows).toMatchObject(expected);
    expect(generatedMaps).toMatchObject(expected);
    expect(identifiers).toEqual(ids.map((id) => ({ id })));
  });

  test("an ID given with another row's unique key does not replace that row's ID", async () => {
    const { identifiers } = await bench.manager.upsert(Customer, { id: B, email: 'a', name: 'New' }, [
      'email',
    ]);
    expect(identifiers).toEqual([{ id: A }]);
    expect(await bench.database.sql('SELECT id, name FROM customers')).toEqual([{ id: A, name: 'New' }]);
  });

  test('an upsert on the ID updates that row, and inserts a row that has none', async () => {
    await bench.manager.upsert(Customer, [{ id: A, email: 'a2' }, { email: 'b' }], ['id']);
    expect(await storedIds()).toEqual([A, expect.stringMatching(NEW_ID)]);
    expect(await bench.column('SELECT email FROM customers ORDER BY email')).toEqual(['a2', 'b']);
  });

  test('an upsert into a table that has only an ID can be repeated', async () => {
    await bench.manager.upsert(Tag, { key: A }, ['key']);
    expect((await bench.manager.upsert(Tag, { key: A }, ['key'])).identifiers).toEqual([{ key: A }]);
  });

  test('an upsert of an old row and a new one reads back only what its reply does not tell', async () => {
    const upsert = () => bench.manager.upsert(Customer, [{ email: 'a' }, { email: 'b' }], ['email']);
    const statements = await bench.statementsOf(upsert);
    // MariaDB returns rows, but not in a known order. MySQL returns none.
    expect(statements.length).toBe({ postgres: 1, mariadb: 2, mysql: 3 }[target.server.name]);
  });

  test("an upsert on the ID alone gets the server's error for a missing column, and for another unique key", async () => {
    await expect(bench.manager.upsert(Customer, { id: B }, ['id'])).rejects.toThrow(/email/);
    const idAlone = insert().values({ id: B, email: 'a' }).orUpdate(['id'], ['id']).execute();
    // MySQL meets the row on any key.
    const outcome = await idAlone.then(
      ({ identifiers }) => identifiers,
      ({ code }) => code,
    );
    expect(outcome).toEqual(target.server.dialect === 'mysql' ? [{ id: A }] : '23505');
    expect(await storedIds()).toEqual([A]);
  });

  test('an upsert of the ID alone that skips unchanged rows gives the stored ID', async () => {
    const upsert = bench.dataSource
      .getRepository(Customer)
      .createQueryBuilder('c')
      .insert()
      .values({ email: 'a' });
    upsert.orUpdate(['id'], ['email'], { skipUpdateIfNoValuesChanged: true });
    expect((await upsert.execute()).identifiers).toEqual([{ id: A }]);
  });

  // TypeORM leaves the condition out on MySQL.
  if (target.server.dialect === 'postgres') {
    test("an ID in an upsert's overwriteCondition is checked", async () => {
      const renameIf = (id: unknown) => {
        const overwriteCondition = { where: 'customers.id = :id', parameters: { id } };
        return insert()
          .values({ email: 'a', name: 'New' })
          .orUpdate(['name'], ['email'], { overwriteCondition })
          .execute();
      };
      await expect(renameIf(Number(A))).rejects.toMatchObject({ code: 'ID_PRECISION_LOST' });
      await renameIf(BigInt(A));
      expect(await bench.column('SELECT name FROM customers')).toEqual(['New']);
    });
  }

  test('1,200 rows that are all met get their stored IDs', async () => {
    const rows = () => Array.from({ length: 1200 }, (_, index) => ({ email: `n${index}` }));
    const first = await bench.manager.insert(Customer, rows());
    const second = await insert().values(rows().reverse()).orIgnore().execute();
    expect(second.identifiers).toEqual(first.identifiers.reverse());
  });

  test('a row committed after the transaction began is found', async () => {
    const result = await bench.dataSource.transaction(async (manager) => {
      await manager.find(Customer);
      await bench.database.sql(`INSERT INTO customers (id, email) VALUES (${B}, 'b')`);
      return manager.upsert(Customer, { email: 'b' }, ['email']);
    });
    expect(result.identifiers).toEqual([{ id: B }]);
  });

  test('with updateEntity off, no ID that may not be stored is reported', async () => {
    const row = { email: 'a' };
    const { identifiers } = await insert().values(row).orIgnore().updateEntity(false).execute();
    expect({ row, identifiers }).toEqual({ row: { email: 'a' }, identifiers: [] });
  });

  if (target.server.dialect === 'mysql') {
    test('a row met by collation, on a key that the upsert does not name, is found', async () => {
      const { identifiers } = await bench.manager.upsert(Customer, { email: 'A', name: 'New' }, ['id']);
      expect(identifiers).toEqual([{ id: A }]);
    });

    test('a row met on a key that the entity does not declare is left without an ID', async () => {
      await bench.database.sql('CREATE UNIQUE INDEX undeclared ON customers (name)');
      const row = { email: 'b', name: 'Ann' };
      const { identifiers } = await insert().values(row).orIgnore().execute();
      await bench.database.sql('DROP INDEX undeclared ON customers');
      expect(identifiers).toEqual([undefined]);
      expect(row).not.toHaveProperty('id');
    });
  } else {
    test("returning('*') and a named constraint give the stored ID", async () => {
      const constraint = bench.dataSource.getMetadata(Customer).uniques[0]!.name;
      const result = await insert()
        .values({ email: 'a' })
        .orUpdate(['name'], constraint)
        .returning('*')
        .execute();
      expect(result).toMatchObject({ identifiers: [{ id: A }], raw: [{ id: A, email: 'a' }] });
    });
  }
});
