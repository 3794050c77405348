import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { benchIsIdle, describeInChromium, openLab } from './browser.ts';

const SAME_MILLISECONDS = expect.stringContaining('the same milliseconds a second time');

const numbersIn = (text: string) =>
  text.match(/\d[\d,]*/g)!.map((digits) => Number(digits.replaceAll(',', '')));

async function scoreIn(page: Page, selector: string) {
  const text = await page.innerText(selector);
  const [duplicates, refused, minted, requests] = numbersIn(text);
  const [longestWait, cause] = text.split('longest wait ')[1]!.trim().split(/\n+/);
  const hue = await page.evaluate(`{
    const style = getComputedStyle(document.querySelector('${selector} .score'));
    ['green', 'amber', 'red'].find((name) => style.getPropertyValue('--' + name) === style.getPropertyValue('--hue'));
  }`);
  return { duplicates, minted, refused, requests, longestWait, cause, hue };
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
      leased: { duplicates: 0, minted: 40, refused: 0, hue: 'green', cause: undefined },
      naive: { duplicates: 3, minted: 40, hue: 'red', cause: SAME_MILLISECONDS },
      tiers: ['minting', 'waiting', 'minting'],
      counters: { clockWaits: 1, clockBorrows: 0, clockFaults: 0 },
      events: [],
    });
  });

  test('a step back of 100 ms is absorbed on logical time, with no wait and no alert', async () => {
    expect(await strike('Clock back 100 ms')).toMatchObject({
      leased: { duplicates: 0, minted: 600, refused: 0 },
      naive: { duplicates: 100, minted: 600, cause: SAME_MILLISECONDS },
      tiers: ['minting', 'on logical time', 'minting'],
      counters: { clockWaits: 0, clockBorrows: 1, clockFaults: 0 },
      events: [],
    });
  });

  test('a step back of 2 s raises an alert, borrows, and then moves to a backup node', async () => {
    const result = await strike('Clock back 2 s');
    expect(result).toMatchObject({
      leased: { duplicates: 0, minted: 12_000, refused: 0 },
      naive: { duplicates: 2000, minted: 12_000, cause: SAME_MILLISECONDS },
      tiers: ['minting', 'on logical time', 'on a backup node'],
      counters: { clockFaults: 1, failovers: 1 },
    });
    expect(result.events.toSorted()).toEqual(['acquired', 'clockFault', 'failover', 'released']);
    expect(result.reservations).toContain('A, released');
  });

  test('a step back of 10 s is outvoted, and minting follows the trusted time on the same node', async () => {
    expect(await strike('Clock back 10 s')).toMatchObject({
      leased: { duplicates: 0, minted: 4800, refused: 0 },
      naive: { duplicates: 1000, minted: 4800, cause: SAME_MILLISECONDS },
      tiers: ['minting', 'on logical time', 'on trusted time'],
      counters: { acquisitions: 1, failovers: 0 },
      events: ['clockFault', 'clockFault'],
    });
  });

  test("under 'refuse' a step back of 2 s raises an alert, and throws until it is within 500 ms", async () => {
    expect(await strike('Clock back 2 s', { policy: 'refuse' })).toMatchObject({
      leased: { duplicates: 0, refused: 1499, hue: 'amber' },
      tiers: ['minting', 'refusing', 'on logical time', 'minting'],
      events: ['clockFault'],
    });
  });

  test('with its guard, the naive generator refuses where it would have repeated IDs', async () => {
    const { naive } = await strike('Clock back 100 ms', { guard: true });
    expect(naive).toMatchObject({ duplicates: 0, minted: 501, refused: 99, hue: 'amber', cause: undefined });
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
      naive: { duplicates: 1000, cause: expect.stringContaining('C now has its worker ID') },
      tiers: ['minting', 'frozen', 'waiting', 'minting'],
      counters: { losses: 1, acquisitions: 2 },
      events: ['acquired', 'lost', 'acquired'],
    });
    expect(result.leased.requests).toBe(result.naive.requests);
    expect(result.leased.minted).toBe(result.naive.minted);
    expect(result.replacement).toEqual(['waiting', 'minting']);
    const takenOver = result.reservations.findIndex((label) => label.startsWith('C')) - 1;
    expect(result.reservations[takenOver]).toMatch(/^A/);
    // C starts after 10 s, and asks again at least every 1.25 s until A's reservation has passed.
    const heldFor = parseFloat(result.reservations[takenOver]!.split('+')[1]!) - 10;
    expect(heldFor).toBeGreaterThan(16);
    expect(result.leased.longestWait).toMatch(/\d s$/);
    expect(parseFloat(result.leased.longestWait!) - heldFor).toSatisfy((late) => late > -0.1 && late < 1.35);
    expect(result.naive.longestWait).toBe('0 ms');
  });

  test('with the database cut, minting lasts to the end of the reservation and then resumes', async () => {
    const result = await strike('Cut the database');
    expect(result).toMatchObject({
      leased: { duplicates: 0, hue: 'amber' },
      naive: { duplicates: 0, refused: 0 },
      tiers: ['minting', 'waiting', 'refusing', 'waiting', 'minting'],
      counters: { losses: 0, acquisitions: 1 },
      events: ['renewalFailed', 'renewalFailed'],
    });
    const reservedTo = parseFloat(result.reservations.find((label) => label.startsWith('A'))!.split('+')[1]!);
    const loggedAt = (text: string) => parseFloat(result.log.find((line) => line.endsWith(text))!);
    const stoppedAt = loggedAt('A is waiting.');
    // The first request that finds no reservation waits 3 s for one, and only then is refused.
    expect(loggedAt('A is refusing.') - stoppedAt).toBeGreaterThanOrEqual(3);
    expect(reservedTo).toBeGreaterThan(26);
    expect(Math.abs(stoppedAt - reservedTo)).toBeLessThan(0.1);
  });

  test('of two faults chosen in quick succession, the later one is shown', async () => {
    const { page } = await openLab();
    // Both are chosen in one task, so the first cannot have ended. Each of a run's two trials closes a port at its end.
    await page.evaluate(`new Promise((resolve) => {
      const { close } = MessagePort.prototype;
      let trials = 0;
      MessagePort.prototype.close = function () {
        close.call(this);
        if (++trials === 4) setTimeout(resolve);
      };
      for (const label of ['Clock back 100 ms', 'Clock back 3 ms'])
        [...document.querySelectorAll('button')].find((button) => button.textContent === label).click();
    })`);
    await benchIsIdle(page);
    expect(await page.getByRole('button', { pressed: true }).textContent()).toBe('Clock back 3 ms');
    expect(await scoreIn(page, '#bench-naive')).toMatchObject({ duplicates: 3 });
  });
});
