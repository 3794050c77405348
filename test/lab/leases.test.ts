import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { startProxy } from '../../tools/support/proxy.ts';
import { openSession } from '../../tools/support/session.ts';
import { hold, start, usedDatabase } from '../cli/run.ts';
import { databaseForTest, realServers } from '../support/databases.ts';
import { describeInChromium, openLab, pageWidth, readAgain, readsDone } from './browser.ts';

const NOW = Date.UTC(2026, 5, 1);
const MARKUP = `<img src="x" alt="">${'w'.repeat(200)}`;
const leases = [
  {
    namespace: 'default',
    node: 7,
    holder: MARKUP,
    reservedUntil: NOW + 27_500,
    clockSkew: -12,
    state: 'held',
  },
  {
    namespace: 'default',
    node: 9,
    holder: null,
    reservedUntil: NOW - 300_000,
    clockSkew: 0,
    state: 'released',
  },
  {
    namespace: 'mail',
    node: 0,
    holder: 'web:41',
    reservedUntil: NOW - 900,
    clockSkew: 2500,
    state: 'expired',
  },
];

const rowsOf = (page: Page) =>
  page.evaluate<string[][]>(
    "[...document.querySelectorAll('#leases-rows tr')].map((row) => [...row.cells].map((cell) => cell.textContent))",
  );

/** Opens the Lab with its clock stopped, and waits for its first read. */
async function watch(options: Parameters<typeof openLab>[0]) {
  const { page } = await openLab({ ...options, clockAt: NOW });
  await readsDone(page);
  return page;
}

async function startLab(...args: string[]) {
  const lab = start(['lab', '--json', '--port', '0', ...args]);
  await expect.poll(() => lab.output.stdout).toContain('\n');
  return { ...lab, url: JSON.parse(lab.output.stdout).url as string };
}

/** Watches one holder, which reserves 30 s at each of the given times. Times are in ms from the first read. */
async function watchHolder(renewedAt: number[]) {
  let elapsed = 0;
  const page = await watch({
    leases() {
      const reservedUntil = NOW + renewedAt.findLast((at) => at <= elapsed)! + 30_000;
      const state = reservedUntil >= NOW + elapsed ? 'held' : 'expired';
      return [200, { databaseTime: NOW + elapsed, leases: [{ ...leases[2], reservedUntil, state }] }];
    },
  });
  const shown = async () => (await rowsOf(page)).map((row) => `${row[2]}, ${row[5]}`).join();
  async function shownAt(at: number) {
    elapsed = at;
    await readAgain(page);
    return shown();
  }
  return { page, shown, shownAt };
}

describeInChromium("The Lab's live leases", () => {
  test('live rows come first, a holder stays text, and a phone shows every column', async () => {
    const { page } = await openLab({
      leases: () => [200, { databaseTime: NOW, leases }],
      viewport: { width: 360, height: 740 },
    });
    await expect
      .poll(() => rowsOf(page))
      .toEqual([
        ['default', '7', 'held', MARKUP, 'in 27.5 s', 'not yet', '−12 ms'],
        ['mail', '0', 'expired', 'web:41', '900 ms ago', '—', '+2.5 s'],
        ['default', '9', 'released', '—', '5 min ago', '—', '0 ms'],
      ]);
    expect(await page.textContent('#leases-summary')).toContain('1 held, 1 expired, 1 released');
    expect(await pageWidth(page)).toBe(360);
    // In one step, since each refresh replaces the cells.
    const rightEdges = await page.evaluate<number[]>(
      "[...document.querySelectorAll('#leases-rows td')].map((cell) => cell.getBoundingClientRect().right)",
    );
    expect(rightEdges.map((edge) => edge > 0 && edge <= 360)).toEqual(Array(21).fill(true));
  });

  test('it says that it is loading, and that rows were left out', async () => {
    let answer!: (reply: [number, unknown]) => void;
    const reply = new Promise<[number, unknown]>((resolve) => (answer = resolve));
    const { page } = await openLab({ leases: () => reply });
    expect(await page.textContent('#leases-summary')).toBe('Loading…');
    answer([200, { databaseTime: NOW, leases, limit: 3 }]);
    await expect.poll(() => page.textContent('#leases-hint')).toContain('Only the 3 reservations');
  });

  test('selected text outlasts a refresh, and the view goes on afterwards', async () => {
    let reads = 0;
    const page = await watch({ leases: () => [200, { databaseTime: NOW + ++reads, leases }] });
    await page.getByText('web:41').selectText();
    const summary = await page.textContent('#leases-summary');
    await readAgain(page);
    expect(await page.textContent('#leases-paused')).toBe('paused while text is selected');
    expect(await page.evaluate('getSelection().toString()')).toContain('web:41');
    await page.click('h1');
    await readAgain(page);
    expect(await page.textContent('#leases-summary')).not.toBe(summary);
  });

  test('a holder that renews as seldom as its options allow is never overdue', async () => {
    // renewEveryMs: 15000, and the most that jitter adds.
    const { shownAt } = await watchHolder([0, 18_750, 37_500]);
    expect(await shownAt(8000)).toBe('held, none for 8 s');
    expect(await shownAt(18_000)).toBe('held, none for 18 s');
    expect(await shownAt(20_000)).toBe('held, just now');
    expect(await shownAt(37_000)).toBe('held, none for 17 s');
  });

  test('a killed holder is never shown as alive, even after a reload, and is overdue once that is certain', async () => {
    const { page, shown, shownAt } = await watchHolder([0]);
    expect(await shownAt(20_000)).toBe('held, none for 20 s');
    expect(await shownAt(22_000)).toBe('overdue, none for 22 s');
    expect(await page.textContent('#leases-hint')).toContain('may have been killed');

    await page.reload();
    await readsDone(page);
    expect(await shown()).toBe('held, not yet');
    const colourOf = (selector: string) =>
      page.evaluate(`getComputedStyle(document.querySelector('${selector}')).color`);
    expect(await colourOf('.state')).toBe(await colourOf('body'));
    expect(await shownAt(29_000)).toBe('overdue, none for 7 s');
    expect(await shownAt(31_000)).toBe('expired, —');
  });

  test('a renewal that was made while the page was not reading is not shown as fresh', async () => {
    const { shownAt } = await watchHolder([0, 3000]);
    expect(await shownAt(25_000)).toBe('held, not yet');
  });

  test('overdue rows come first', async () => {
    let databaseTime = NOW;
    const living = () => ({ ...leases[0], node: 1, reservedUntil: databaseTime + 30_000 });
    const page = await watch({ leases: () => [200, { databaseTime, leases: [living(), leases[0]] }] });
    databaseTime += 25_000;
    await readAgain(page);
    expect((await rowsOf(page)).map(([, node, state]) => `${node} ${state}`)).toEqual([
      '7 overdue',
      '1 held',
    ]);
  });

  test.each(realServers)(
    'on $name, through snowlease lab: advice while empty, then a holder that renews, is cut off, and lets go',
    async (server) => {
      const { url } = await databaseForTest(server);
      const page = await watch({ at: (await startLab('--url', url)).url });
      expect(await page.textContent('#leases-hint')).toMatch(/no table .*snowlease_worker.*--lease-schema/);

      const proxy = await startProxy(url);
      onTestFinished(() => proxy.close());
      const holder = await hold(proxy.url, { reservationMs: 600_000, renewEveryMs: 50 });
      const shown = async () => {
        await readAgain(page);
        return (await rowsOf(page)).map((row) => `${row[2]}, ${row[5]}`).join();
      };
      await expect.poll(shown).toBe('held, just now');
      proxy.refuse();
      await expect.poll(shown).toMatch(/^held, none for /);
      proxy.restore();
      await expect.poll(shown).toBe('held, just now');
      await holder.close();
      expect(await shown()).toBe('released, —');
    },
  );

  test.each(realServers)(
    'on $name, a locked lease table is named, and no read stays behind to wait for it',
    async (server) => {
      const database = await usedDatabase(server);
      const page = await watch({ at: (await startLab('--url', database.url)).url });
      const locker = await openSession(database.url);
      onTestFinished(() => locker.end());
      const [lock, waiting] =
        server.dialect === 'postgres'
          ? [
              `BEGIN; LOCK TABLE ${database.workerTable}`,
              "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'",
            ]
          : [
              `LOCK TABLES ${database.workerTable} WRITE`,
              "SELECT 1 FROM information_schema.processlist WHERE db = DATABASE() AND state LIKE 'Waiting for table%'",
            ];
      await locker.query(lock);
      await readAgain(page);
      expect(await database.sql(waiting)).toEqual([]);
      expect(await page.textContent('#leases-problem')).toMatch(
        /Another session has locked .*snowlease_worker/,
      );

      await locker.query(server.dialect === 'postgres' ? 'ROLLBACK' : 'UNLOCK TABLES');
      await readAgain(page);
      expect(await page.textContent('#leases-summary')).toContain('1 released');
    },
  );

  test('when snowlease lab stops, the page says what to do, and reconnects once that is done', async () => {
    const { url, child, ended } = await startLab();
    const page = await watch({ at: url });
    child.kill('SIGTERM');
    await ended;
    await readAgain(page);
    expect(await page.textContent('#leases-problem')).toMatch(
      /^The Lab's own server does not answer.*"snowlease lab".*start it again/,
    );

    await startLab('--port', new URL(url).port);
    await readAgain(page);
    expect(await page.textContent('#leases-problem')).toBe('');
  });

  test('while the database fails its error replaces the table, and afterwards the view recovers', async () => {
    let answer: [number, unknown] = [200, { databaseTime: NOW, leases }];
    const page = await watch({ leases: () => answer });
    expect(await page.isVisible('#leases-table')).toBe(true);

    answer = [503, { error: 'The <database> is away.' }];
    await readAgain(page);
    expect(await page.textContent('#leases-problem')).toContain('The <database> is away.');
    expect(await page.isVisible('#leases-table')).toBe(false);

    answer = [200, { databaseTime: NOW, leases: [] }];
    await readAgain(page);
    expect(await page.textContent('#leases-summary')).toContain('No node has been leased yet');
    expect(await page.textContent('#leases-problem')).toBe('');
  });

  test('with no database it says how to connect one, and notices when one comes up', async () => {
    let answer: [number, unknown] = [200, null];
    const page = await watch({ leases: () => answer });
    // A plain file server answers 404.
    for (const status of [200, 404]) {
      answer = [status, null];
      await readAgain(page);
      expect(await page.innerText('#leases')).toContain('No database is connected');
      expect(await page.textContent('#leases-problem')).toBe('');
      answer = [200, { databaseTime: NOW, leases }];
      await readAgain(page);
      expect(await page.textContent('#leases-summary')).toContain('1 held');
    }
  });
});
