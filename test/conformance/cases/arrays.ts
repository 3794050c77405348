import { beforeEach, expect, test } from 'vitest';
import { A, B, digitsOf, errorWith } from '../../support/ids.ts';
import { overTheWire, type Stage } from '../stage.ts';

export function arrays(stage: Stage) {
  beforeEach(() => stage.database.sql('DELETE FROM notes'));
  const stored = async (column = 'ref_ids') =>
    (await stage.database.sql(`SELECT ${column}::text AS ids FROM notes ORDER BY id`)).map(({ ids }) => ids);

  test('an array of IDs is stored, changed and read exactly, in whichever form its elements are given', async () => {
    const app = await stage.shared();
    await app.insertNote({ ref_ids: [A, BigInt(B), 7] });
    expect(await stored()).toEqual([`{${A},${B},7}`]);
    expect(overTheWire(await app.findNotes())).toMatchObject([{ ref_ids: [A, B, '7'] }]);

    await app.updateNotes({ ref_ids: [` ${B}\r\n`] });
    expect(await stored()).toEqual([`{${B}}`]);
    await app.updateNotes({ ref_ids: [] });
    expect(await app.findNotes()).toMatchObject([{ ref_ids: [] }]);
  });

  test('a search of the arrays for A finds A alone', async () => {
    await stage.database.sql(
      `INSERT INTO notes (id, ref_ids) VALUES (1, '{${B}}'), (2, '{7,${A}}'), (3, NULL)`,
    );
    const app = await stage.shared();
    expect(digitsOf(await app.findNotes(A))).toEqual(['2']);
    expect(digitsOf(await app.findNotes(BigInt(B)))).toEqual(['1']);
  });

  test.each([
    [Number(A), 'ID_PRECISION_LOST'],
    [`${A}x`, 'INVALID_ID'],
  ])('the element %o is refused in every use, before any query', async (bad, code) => {
    const app = await stage.shared();
    const uses = [
      () => app.insertNote({ ref_ids: [A, bad] }),
      () => app.updateNotes({ ref_ids: [bad] }),
      () => app.findNotes(bad),
    ];
    for (const use of uses) await expect((async () => use())()).rejects.toEqual(errorWith(code, 'ref_ids'));
    expect(stage.statements.filter((sql) => sql.includes('"notes"'))).toEqual([]);
  });

  if (['knex', 'kysely'].includes(stage.orm))
    test('an array that is not listed, and is named for IDs, takes exact ones and refuses rounded ones', async () => {
      const app = await stage.shared();
      await expect(app.insertNote({ other_ids: [7, Number(A)] })).rejects.toEqual(
        errorWith('ID_PRECISION_LOST', 'other_ids'),
      );
      await app.insertNote({ other_ids: [A, B] });
      expect(await stored('other_ids')).toEqual([`{${A},${B}}`]);
    });
}
