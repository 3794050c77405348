import { execFileSync } from 'node:child_process';
import { decodeId, defaultLayout, layouts } from '@snowlease/core';
import { expect, test } from 'vitest';
import { describeInChromium, factsIn, openLab } from './browser.ts';

/** Runs the configuration in Node as it stands, and mints an ID with it. */
function runConfiguration(code: string) {
  const program = `${code}
    import { decodeId, openFixedSnowflake } from '@snowlease/core';
    const ids = await openFixedSnowflake({ layout, datacenterId: 0, workerId: 3 });
    console.log(JSON.stringify({ layout, worker: decodeId(ids.next(), layout).worker }));`;
  const options = { cwd: import.meta.dirname, input: program, encoding: 'utf8' } as const;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module'], options));
}

describeInChromium("The Lab's layout designer", () => {
  test('each ready-made layout shows its figures and an ID, and its code defines that layout', async () => {
    const { page } = await openLab();
    for (const [name, layout, life, workers, rate] of [
      ['Default', defaultLayout, '69.7 years', '1,024', '4,096,000'],
      ['Discord', layouts.discord, '69.7 years', '1,024', '4,096,000'],
      ['Sonyflake', layouts.sonyflake, '174.2 years', '65,536', '25,600'],
      ['Twitter', layouts.twitter, '69.7 years', '1,024', '4,096,000'],
    ] as const) {
      await page.getByLabel('Start from').selectOption(name);
      const figures = await factsIn(page, '#design-figures');
      expect(figures).toMatchObject({ Lifetime: life, Workers: workers, 'IDs a second': rate });
      expect(runConfiguration(await page.innerText('#design-code'))).toEqual({ layout, worker: 3 });
      await expect.poll(() => page.innerText('#design-id')).toMatch(/^\d+$/);
      expect(decodeId(await page.innerText('#design-id'), layout).timestamp).toBeCloseTo(Date.now(), -6);
    }
  });

  test('the wheel over a box that has the focus scrolls the page, and leaves the value', async () => {
    const { page } = await openLab();
    for (const [box, value] of [
      ['#design-worker', '5'],
      ['#design-tick', '1'],
    ] as const) {
      await page.click(box, { position: { x: 15, y: 15 } });
      const state = async () => ({
        top: await page.evaluate<number>('scrollY'),
        value: await page.inputValue(box),
      });
      const before = await state();
      await page.mouse.wheel(0, 100);
      await expect.poll(state).not.toEqual(before);
      expect(await page.inputValue(box)).toBe(value);
      await expect.poll(state).toEqual({ top: before.top + 100, value });
    }
  });

  test('the boxes stay where they are while a layout turns invalid and is mended', async () => {
    const { page } = await openLab();
    await page.selectOption('#id-layout', 'From the designer');
    // Its place in the document, since a browser can hide a jump by scrolling only where there is room to scroll.
    const top = () => page.evaluate("document.getElementById('design-time').offsetTop");
    for (const width of [1280, 360]) {
      await page.setViewportSize({ width, height: 900 });
      const before = await top();
      for (const [bits, cells] of [
        ['4', 0],
        ['41', 64],
      ] as const) {
        await page.fill('#design-time', bits);
        await expect.poll(() => page.locator('.bit').count()).toBe(cells);
        expect(await top()).toBe(before);
      }
    }
  });

  test("east of UTC, where today's date is still in the future, the message names UTC and its date", async () => {
    const { page } = await openLab({
      timezoneId: 'Asia/Tokyo',
      clockAt: Date.parse('2026-06-02T07:00+09:00'),
    });
    await page.fill('#design-epoch', '2026-06-02');
    expect(await page.textContent('#design-problem')).toContain(
      'midnight UTC, and in UTC it is now 2026-06-01 22:00',
    );
    await page.fill('#design-epoch', '2026-06-01');
    expect(await page.textContent('#design-problem')).toBe('');
  });

  test('an epoch that could be a date run together is refused, and one in Unix milliseconds is read', async () => {
    const { page } = await openLab();
    for (const epoch of ['202601010000', '311220250000', '20260101000000']) {
      await page.fill('#design-epoch', epoch);
      expect(await page.textContent('#design-problem')).toContain('The epoch is ambiguous');
    }
    await page.fill('#design-epoch', '1420070400000');
    expect(await page.innerText('#design-code')).toContain('2015-01-01T00:00:00.000Z');
  });

  test("a layout of one's own is copied as code that mints, and can be tried in the page", async () => {
    const { page } = await openLab({ permissions: ['clipboard-read', 'clipboard-write'] });
    const typed = { epoch: ' 2024-03-01t08:00+08:00 ', tick: '10', time: '36', datacenter: '', shard: '4' };
    for (const [name, value] of Object.entries(typed)) await page.fill(`#design-${name}`, value);
    await page.getByRole('button', { name: 'Copy the configuration' }).click();
    await expect.poll(() => page.textContent('#design-copied')).toBe('Copied.');

    const fields = Object.entries({ time: 36, worker: 5, sequence: 12, shard: 4 });
    expect(runConfiguration(await page.evaluate<string>('navigator.clipboard.readText()'))).toEqual({
      layout: {
        epoch: Date.UTC(2024, 2, 1),
        tickMs: 10,
        fields: fields.map(([name, bits]) => ({ name, bits })),
      },
      worker: 3,
    });
    await page.selectOption('#id-layout', 'From the designer');
    await expect.poll(() => factsIn(page, '#id-parts')).toHaveProperty('shard');
  });

  test('a layout that could not mint gets a message and no code, until it is mended', async () => {
    const { page } = await openLab();
    for (const [typed, message] of [
      [{ time: '45' }, 'The fields add up to 67 bits'],
      [{ time: '0' }, 'Give time a whole number of bits, from 1 to 52.'],
      [{ time: '20' }, 'has already run out of time'],
      [{ sequence: '0' }, 'Give sequence at least 1 bit.'],
      [{ worker: '2.5' }, 'Give worker a whole number'],
      [{ worker: '27', time: '30', sequence: '1' }, 'can have 31 bits together'],
      [{ tick: '' }, 'The tick must be a whole number of milliseconds, from 1 to 60000.'],
      [{ time: '52', worker: '0', datacenter: '0', tick: '10' }, 'outlast the calendar'],
      [{ epoch: '2999-01-01' }, 'The epoch is in the future.'],
      [{ epoch: '1700000000' }, 'In milliseconds it is 1700000000000.'],
      [{ epoch: '2025-02-30' }, 'The epoch must be'],
      [{ epoch: '2025-01-01T08:00' }, 'a time with its zone'],
      [{ epoch: '' }, 'The epoch must be'],
    ] as const) {
      for (const [name, value] of Object.entries(typed)) await page.fill(`#design-${name}`, value);
      expect(await page.textContent('#design-problem')).toContain(message);
      expect(await page.isVisible('#design-code')).toBe(false);
      await page.getByLabel('Start from').selectOption('Default');
      expect(await page.isVisible('#design-code')).toBe(true);
    }
  });
});
