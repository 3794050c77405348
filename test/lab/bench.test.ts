import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { benchIsIdle, describeInChromium, openLab } from './browser.ts';

const numbersIn = (text: string) =>
  text.match(/\d[\d,]*/g)!.map((digits) => Number(digits.replaceAll(',', '')));

async function scoreIn(page: Page, selector: string) {
  const text = await page.innerText(selector);
  const [duplicates, minted, refused, requests] = numbersIn(text);
  return { duplicates, minted, refused, requests, longestWait: text.split('longest wait ')[1]!.trim() };
}

/** Runs a fault, and reads the result off the page. */
async function strike(fault: string, { policy = 'failover', guard = false } = {}) {
  const { page } = await openLab();
  if (policy !== 'failover') await page.getByLabel('onClockFault').selectOption(policy);
  await page.getByLabel('The naive generator throws').setChecked(guard);
  await page.getByRole('button', { name: fault }).click();
  await benchIsIdle(page);

  const counters = await page.locator('#bench-counters li').allTextContents();
  const barsIn = (name: string | RegExp) =>
    page.getByRole('group', { name }).locator('.bar').allTextContents();
  return {
    leased: await scoreIn(page, '#bench-leased'),
    naive: await scoreIn(page, '#bench-naive'),
    counters: Object.fromEntries(counters.map((text) => [text.split(' ')[0], numbersIn(text)[0]])),
    events: await page.locator('#bench-log code').allTextContents(),
    tiers: await barsIn('Worker A'),
    replacement: await barsIn('Worker C'),
    reservations: await barsIn(/^Node/),
    log: await page.locator('#bench-log li').allTextContents(),
  };
}

describeInChromium("The Lab's fault bench", () => {
  // At one request a millisecond, a naive generator repeats one ID for each millisecond that it relives.
  test('a step back of 3 ms is waited out, while the naive generator repeats 3 IDs', async () => {
    expect(await strike('Clock back 3 ms')).toMatchObject({
      leased: { duplicates: 0, minted: 40, refused: 0 },
      naive: { duplicates: 3, minted: 40 },
      tiers: ['minting', 'waiting', 'minting'],
      counters: { clockWaits: 1, clockBorrows: 0, clockFaults: 0 },
      events: [],
    });
  });

  test('a step back of 100 ms is absorbed on logical time, with no wait and no alert', async () => {
    expect(await strike('Clock back 100 ms')).toMatchObject({
      leased: { duplicates: 0, minted: 600, refused: 0 },
      naive: { duplicates: 100, minted: 600 },
      tiers: ['minting', 'on logical time', 'minting'],
      counters: { clockWaits: 0, clockBorrows: 1, clockFaults: 0 },
      events: [],
    });
  });

  test('a step back of 2 s raises an alert, borrows, and then moves to a backup node', async () => {
    const result = await strike('Clock back 2 s');
    expect(result).toMatchObject({
      leased: { duplicates: 0, minted: 12_000, refused: 0 },
      naive: { duplicates: 2000, minted: 12_000 },
      tiers: ['minting', 'on logical time', 'on a backup node'],
      counters: { clockFaults: 1, failovers: 1 },
    });
    expect(result.events.toSorted()).toEqual(['acquired', 'clockFault', 'failover', 'released']);
    expect(result.reservations).toContain('A, released');
  });

  test('a step back of 10 s is outvoted, and minting follows the trusted time on the same node', async () => {
    expect(await strike('Clock back 10 s')).toMatchObject({
      leased: { duplicates: 0, minted: 4800, refused: 0 },
      naive: { duplicates: 1000, minted: 4800 },
      tiers: ['minting', 'on logical time', 'on trusted time'],
      counters: { acquisitions: 1, failovers: 0 },
      events: ['clockFault', 'clockFault'],
    });
  });

  test("under 'refuse' a step back of 2 s raises an alert, and throws until it is within 500 ms", async () => {
    expect(await strike('Clock back 2 s', { policy: 'refuse' })).toMatchObject({
      leased: { duplicates: 0, refused: 1499 },
      tiers: ['minting', 'refusing', 'on logical time', 'minting'],
      events: ['clockFault'],
    });
  });

  test('with its guard, the naive generator refuses where it would have repeated IDs', async () => {
    const { naive } = await strike('Clock back 100 ms', { guard: true });
    expect(naive).toMatchObject({ duplicates: 0, minted: 501, refused: 99 });
  });

  test('an exhausted sequence is waited out by both generators', async () => {
    const result = await strike('Exhaust the sequence');
    const everyId = { duplicates: 0, minted: 20_032, refused: 0 };
    expect(result).toMatchObject({
      leased: everyId,
      naive: everyId,
      tiers: ['minting', 'waiting', 'minting'],
    });
    expect(result.counters.exhaustedTicks).toBeGreaterThanOrEqual(4);
  });

  test('a frozen worker loses its node and leases another, while two naive ones collide', async () => {
    const result = await strike('Freeze a worker');
    expect(result).toMatchObject({
      leased: { duplicates: 0, refused: 0 },
      naive: { duplicates: 1000 },
      tiers: ['minting', 'frozen', 'waiting', 'minting'],
      counters: { losses: 1, acquisitions: 2 },
      events: ['acquired', 'lost', 'acquired'],
    });
    expect(result.leased.requests).toBe(result.naive.requests);
    expect(result.leased.minted).toBe(result.naive.minted);
    expect(result.replacement).toEqual(['waiting', 'minting']);
    expect([result.leased.longestWait, result.naive.longestWait]).toEqual([
      expect.stringMatching(/^17(\.\d)? s$/),
      '0 ms',
    ]);
    expect(result.reservations.map((label) => label[0]).join('')).toContain('AC');
  });

  test('with the database cut, minting lasts to the end of the reservation and then resumes', async () => {
    const result = await strike('Cut the database');
    expect(result).toMatchObject({
      leased: { duplicates: 0 },
      naive: { duplicates: 0, refused: 0 },
      tiers: ['minting', 'refusing', 'waiting', 'minting'],
      counters: { losses: 0, acquisitions: 1 },
      events: ['renewalFailed', 'renewalFailed'],
    });
    const reservedTo = parseFloat(result.reservations.find((label) => label.startsWith('A'))!.split('+')[1]!);
    const stoppedAt = parseFloat(result.log.find((line) => line.endsWith('A is refusing.'))!);
    expect(reservedTo).toBeGreaterThan(26);
    expect(Math.abs(stoppedAt - reservedTo)).toBeLessThan(0.1);
  });

  test('of two faults chosen in quick succession, the later one is shown', async () => {
    const { page } = await openLab();
    await page.getByRole('button', { name: 'Clock back 2 s' }).click();
    await page.getByRole('button', { name: 'Clock back 3 ms' }).click();
    await benchIsIdle(page);
    expect(await page.getByRole('button', { pressed: true }).textContent()).toBe('Clock back 3 ms');
    expect(await scoreIn(page, '#bench-naive')).toMatchObject({ duplicates: 3 });
  });
});
