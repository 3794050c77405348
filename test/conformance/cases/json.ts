import { beforeAll, beforeEach, expect, test } from 'vitest';
import { A, B } from '../../support/ids.ts';
import { LOOKALIKES, type Stage } from '../stage.ts';

/** Nanoseconds, beyond 2^53, which a number prints with the same digits. */
const NANOSECONDS = '1798723200000000000';
const IDS = [...LOOKALIKES, A, B];

/** A driver gives JSON parsed or as text. The IDs in either, with a mark on any that is held in a number. */
function idsIn(result: unknown) {
  const text = JSON.stringify(result, (_, value) =>
    typeof value === 'number' && value > 2 ** 53 ? `~${value}` : value,
  );
  return text.match(/~?\d{18}/g)?.sort();
}

export function json(stage: Stage) {
  const { dialect } = stage.server;
  const object = dialect === 'postgres' ? 'json_build_object' : 'json_object';
  const list = { postgres: 'json_agg', mysql: 'json_arrayagg', sqlite: 'json_group_array' }[dialect];

  /** Expressions, and what they are selected from. No statement's text tells that the first two hold JSON. */
  const SOURCES = {
    'a view': ['doc', 'customer_docs'],
    // SQLite has no stored functions.
    ...(dialect !== 'sqlite' && { 'a function': ['customer_doc(id)', 'customers'] }),
    json_set: [
      dialect === 'postgres' ? "jsonb_set('{}', '{id}', to_jsonb(id))" : "json_set('{}', '$.id', id)",
      'customers',
    ],
    'an aggregate': [`${list}(${object}('id', id))`, 'customers'],
  };

  beforeAll(() =>
    stage.databases.once(
      `CREATE VIEW customer_docs AS SELECT ${object}('id', id) AS doc FROM customers`,
      ...{
        postgres: [
          `CREATE FUNCTION customer_doc(id BIGINT) RETURNS JSON LANGUAGE SQL AS $$ SELECT ${object}('id', id) $$`,
        ],
        mysql: [
          `CREATE FUNCTION customer_doc(id BIGINT) RETURNS JSON DETERMINISTIC RETURN ${object}('id', id)`,
        ],
        sqlite: [],
      }[dialect],
    ),
  );
  beforeEach(() => stage.database.sql('DELETE FROM notes'));

  /** The same selection as raw SQL and, where the ORM has one, through its query builder. */
  async function selectBothWays(expressions: Record<string, string>, from: string) {
    const app = await stage.shared();
    const selected = Object.entries(expressions).map(([name, sql]) => `${sql} AS ${name}`);
    const raw = await app.query(`SELECT ${selected.join()} FROM ${from}`);
    return [raw, ...(app.select ? [await app.select(expressions, from)] : [])];
  }

  test.each(Object.entries(SOURCES))('IDs in JSON from %s are exact', async (_, [expression, from]) => {
    await stage.database.sql(
      `INSERT INTO customers (id, email) VALUES ${IDS.map((id) => `(${id}, '${id}')`).join()}`,
    );
    for (const rows of await selectBothWays({ doc: expression! }, from!)) expect(idsIn(rows)).toEqual(IDS);
  });

  test('an ID under any other name in JSON is exact', async () => {
    await stage.seedTwins();
    for (const rows of await selectBothWays({ doc: `${object}('owner', id)` }, 'customers'))
      expect(idsIn(rows)).toEqual([A, B]);
  });

  test('an ID in a stored document is exact', async () => {
    await stage.database.sql(
      `INSERT INTO notes (id, doc) VALUES (1, '{"customer_id": ${LOOKALIKES[0]}, "owner": ${A}}')`,
    );
    const [note] = await (await stage.shared()).findNotes();
    expect(idsIn(note!.doc)).toEqual([LOOKALIKES[0], A]);
  });

  test('a long number in a stored document is still a number after it is read and saved again', async () => {
    await stage.database.sql(`INSERT INTO notes (id, doc) VALUES (1, '{"ns": ${NANOSECONDS}, "id": 7}')`);
    const app = await stage.shared();
    const [note] = await app.findNotes();
    await stage.database.sql('UPDATE notes SET doc = NULL');
    await app.updateNotes({ doc: note!.doc });

    const [stored] = await stage.database.sql(
      `SELECT CAST(doc AS ${dialect === 'mysql' ? 'CHAR' : 'TEXT'}) AS doc FROM notes`,
    );
    expect(JSON.parse(stored!.doc!)).toEqual({ ns: Number(NANOSECONDS), id: 7 });
  });

  test.each([`[ref ${A}] paid`, `{"id": ${A}} was sent`])(
    'the text %s is unchanged beside JSON',
    async (name) => {
      await stage.database.sql(`INSERT INTO customers (id, email, name) VALUES (1, 'a', '${name}')`);
      for (const rows of await selectBothWays(
        { doc: `${object}('a', 1)`, note: "coalesce(name, '')" },
        'customers',
      ))
        expect(rows).toMatchObject([{ note: name }]);
    },
  );
}
