import { decodeId } from '@snowlease/core';
import { expect, onTestFinished, test } from 'vitest';
import { startChild } from '../support/children.ts';
import { databaseForTest, realServers } from '../support/databases.ts';
import { openApp } from './app.ts';
import { overTheWire } from './stage.ts';
import { createTables } from './tables.ts';

const ORMS = ['typeorm', 'prisma', 'knex', 'drizzle', 'kysely'];
const PROCESSES = 8;
const ROWS = 100_000;
const ROWS_EACH = ROWS / PROCESSES;
const INSERTER = new URL('./children/inserter.ts', import.meta.url);

test.each(realServers)(
  'on $name, 8 processes insert 100,000 rows through five ORMs, one is killed and replaced, and every ID agrees',
  { timeout: 600_000 },
  async (server) => {
    const database = await databaseForTest(server);
    // A repeated ID would break the primary key, and end its process with an error.
    await database.sql(...createTables());
    // Nine nodes, so that the processes compete for them.
    const config = { url: database.url, dialect: server.dialect, options: { excludedNodes: [[9, 1023]] } };
    const start = (index: number, from: number) =>
      startChild(INSERTER, {
        fixture: ORMS[index % ORMS.length],
        config,
        name: `p${index}`,
        from,
        to: ROWS_EACH,
      });
    const children = Array.from({ length: PROCESSES }, (_, index) => start(index, 0));

    const victim = children[0]!;
    victim.child.stdout!.on('data', () => {
      if (victim.output.stdout.includes(`p0/${ROWS_EACH / 2} `)) victim.child.kill('SIGKILL');
    });
    expect(await victim.ended).toMatchObject({ signal: 'SIGKILL', stderr: '' });
    // The lock waits for whatever the victim had in flight.
    const lock =
      server.dialect === 'mysql' ? ['LOCK TABLES customers READ'] : ['BEGIN', 'LOCK customers IN SHARE MODE'];
    const counts = await database.sql(
      ...lock,
      "SELECT COUNT(*) AS done FROM customers WHERE email LIKE 'p0/%'",
    );
    const done = Number(counts[0]!.done);
    expect(done).toBeLessThan(ROWS_EACH);
    const survivors = await Promise.all([...children.slice(1), start(0, done)].map((each) => each.ended));
    for (const { code, stderr } of survivors) expect({ code, stderr }).toMatchObject({ code: 0 });

    const rows = await database.sql('SELECT id, email FROM customers');
    const stored = new Map(rows.map(({ email, id }) => [email, id]));
    expect(rows).toHaveLength(ROWS);
    expect(new Set(stored.values()).size).toBe(ROWS);
    expect(rows.filter(({ id }) => decodeId(id!).node >= 9)).toEqual([]);

    // The victim's last line may be cut short.
    const lines = [victim.output, ...survivors].flatMap(({ stdout }) => stdout.split('\n').slice(0, -1));
    const differing = lines.filter((line) => {
      const [email, held, ...json] = line.split(' ');
      return held !== stored.get(email) || JSON.parse(json.join(' ')).id !== held;
    });
    expect(differing).toEqual([]);
    // On MySQL, Prisma's and Kysely's bulk inserts return no rows, so those are checked by the reads below alone.
    expect(lines.length).toBeGreaterThan(ROWS * (server.dialect === 'mysql' ? 0.6 : 0.99));

    for (const orm of ORMS) {
      const app = await openApp(orm, {
        url: database.url,
        dialect: server.dialect,
        options: config.options as object,
      });
      onTestFinished(() => app.close());
      const read = overTheWire(await app.findCustomers());
      expect(read).toHaveLength(ROWS);
      expect(read.filter(({ id, email }) => id !== stored.get(email))).toEqual([]);
    }
  },
);
