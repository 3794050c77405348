import { expect, test } from 'vitest';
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

describeInChromium("The Lab's live leases", () => {
  test('each lease is a row whose holder stays text, and the table fits a phone', async () => {
    const { page } = await openLab({
      leases: () => [200, { databaseTime: NOW, leases }],
      viewport: { width: 360, height: 740 },
    });
    await expect
      .poll(() => page.locator('#leases-rows tr').allInnerTexts())
      .toEqual([
        `default\t7\theld\t${MARKUP}\tin 27.5 s\t−12 ms`,
        'default\t9\treleased\t—\t5 min ago\t0 ms',
        'mail\t0\texpired\tweb:41\t900 ms ago\t+2.5 s',
      ]);
    expect(await page.textContent('#leases-summary')).toContain('1 held, 1 expired, 1 released');
    expect(await pageWidth(page)).toBe(360);
  });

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

  test.each([200, 404])('with no database (status %i) it says how to connect one', async (status) => {
    const { page } = await openLab({ leases: () => [status, null] });
    await page.waitForLoadState('networkidle');
    expect(await page.innerText('#leases')).toContain('No database is connected');
    expect(await page.textContent('#leases-problem')).toBe('');
  });
});
