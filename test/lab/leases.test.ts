import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { startProxy } from '../../tools/support/proxy.ts';
import { hold, start } from '../cli/run.ts';
import { databaseForTest, realServers } from '../support/databases.ts';
import { describeInChromium, openLab, pageWidth } from './browser.ts';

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

describeInChromium("The Lab's live leases", () => {
  test('live rows come first, a holder stays text, and a phone shows every column', async () => {
    const { page } = await openLab({
      leases: () => [200, { databaseTime: NOW, leases }],
      viewport: { width: 360, height: 740 },
    });
    await expect
      .poll(() => rowsOf(page))
      .toEqual([
        ['default', '7', 'held', MARKUP, 'in 27.5 s', '−12 ms'],
        ['mail', '0', 'expired', 'web:41', '900 ms ago', '+2.5 s'],
        ['default', '9', 'released', '—', '5 min ago', '0 ms'],
      ]);
    expect(await page.textContent('#leases-summary')).toContain('1 held, 1 expired, 1 released');
    expect(await pageWidth(page)).toBe(360);
    for (const cell of await page.locator('#leases-rows td').all()) {
      const { x, width } = (await cell.boundingBox())!;
      expect(x + width).toBeLessThanOrEqual(360);
    }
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
    const { page } = await openLab({ leases: () => [200, { databaseTime: NOW + ++reads, leases }] });
    await page.getByText('web:41').selectText();
    const summary = await page.textContent('#leases-summary');
    await page.getByText('paused while text is selected').waitFor();
    expect(await page.evaluate('getSelection().toString()')).toContain('web:41');
    await page.click('h1');
    await expect.poll(() => page.textContent('#leases-summary')).not.toBe(summary);
  });

  test.each(realServers.filter(({ name }) => name !== 'mariadb'))(
    'on $name, through snowlease lab: advice while empty, then a holder that is held, cut off and overdue',
    async (server) => {
      const { url } = await databaseForTest(server);
      const lab = start(['lab', '--json', '--port', '0', '--url', url]);
      await expect.poll(() => lab.output.stdout).toContain('\n');
      const { page } = await openLab({ at: JSON.parse(lab.output.stdout).url });
      await expect
        .poll(() => page.textContent('#leases-hint'))
        .toMatch(/no table .*snowlease_worker.*--lease-schema/);

      const living = await hold(url, { namespace: 'living' });
      const proxy = await startProxy(url);
      onTestFinished(() => proxy.close());
      await hold(proxy.url, { namespace: 'silent' });
      const states = async () => (await rowsOf(page)).map(([namespace, , state]) => `${namespace} ${state}`);
      await expect.poll(states).toEqual(['living held', 'silent held']);
      // Its first reservation is short, and would end before it could be overdue.
      await expect.poll(async () => (await rowsOf(page))[1]![4]).toMatch(/^in [23]\d/);

      proxy.refuse();
      await expect.poll(states).toEqual(['silent overdue', 'living held']);
      expect(await page.textContent('#leases-hint')).toContain('may have been killed');
      proxy.restore();
      await living.close();
      await expect.poll(states).toEqual(['silent held', 'living released']);
    },
  );

  test('while the database fails its error replaces the table, and afterwards the view recovers', async () => {
    let answer: [number, unknown] = [200, { databaseTime: NOW, leases }];
    const { page } = await openLab({ leases: () => answer });
    await page.locator('#leases-table').waitFor();

    answer = [503, { error: 'The <database> is away.' }];
    await expect.poll(() => page.textContent('#leases-problem')).toContain('The <database> is away.');
    expect(await page.isVisible('#leases-table')).toBe(false);

    answer = [200, { databaseTime: NOW, leases: [] }];
    await expect.poll(() => page.textContent('#leases-summary')).toContain('No node has been leased yet');
    expect(await page.textContent('#leases-problem')).toBe('');
  });

  test.each([200, 404])(
    'with no database (status %i) it says how to connect one, and notices when one comes up',
    async (status) => {
      let answer: [number, unknown] = [status, null];
      const { page } = await openLab({ leases: () => answer });
      await page.waitForLoadState('networkidle');
      expect(await page.innerText('#leases')).toContain('No database is connected');
      expect(await page.textContent('#leases-problem')).toBe('');
      answer = [200, { databaseTime: NOW, leases }];
      await expect.poll(() => page.textContent('#leases-summary')).toContain('1 held');
    },
  );
});
