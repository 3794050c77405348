import { decodeId, defineId, layouts } from '@snowlease/core';
import { expect, test } from 'vitest';
import { describeInChromium, factsIn, openLab } from './browser.ts';

const DISCORD_ID = '175928847299117063';

describeInChromium("The Lab's 64 bits", () => {
  test('live IDs are of the present and increase, until the field is focused', async () => {
    const openedAt = Date.now();
    const { page } = await openLab({ reducedMotion: 'no-preference' });
    const shown = async () => BigInt(await page.inputValue('#id'));
    const first = await shown();
    expect(decodeId(first).timestamp).toBeGreaterThanOrEqual(openedAt);
    await expect.poll(shown).toBeGreaterThan(first);

    await page.focus('#id');
    expect(await page.getByRole('checkbox', { name: 'Live' }).isChecked()).toBe(false);
  });

  test('a pasted ID shows its 64 bits under named fields, however it was copied', async () => {
    const { page } = await openLab();
    await page.fill('#id', DISCORD_ID);
    await page.selectOption('#id-layout', 'Discord');
    for (const text of [
      DISCORD_ID,
      ` "${DISCORD_ID}", `,
      `\uFEFF${DISCORD_ID}n`,
      `'${DISCORD_ID}'`,
      `“${DISCORD_ID}”`,
      `'${DISCORD_ID}`,
      `="${DISCORD_ID}"`,
      `[${DISCORD_ID}]`,
      `(${DISCORD_ID})`,
      `\u200B${DISCORD_ID},`,
      `id=${DISCORD_ID}`,
      `{"id":"${DISCORD_ID}"}`,
      `${DISCORD_ID}.`,
      `${DISCORD_ID}.0`,
      defineId('msg').encode(DISCORD_ID),
      `{"id":"${defineId('api_v2').encode(DISCORD_ID).toUpperCase()}"}`,
      `\u2066${DISCORD_ID}\u2069`,
    ]) {
      await page.fill('#id', text);
      expect(await factsIn(page, '#id-parts')).toEqual({
        time: '2016-04-30T11:18:25.796Z',
        worker: '1',
        process: '0',
        sequence: '7',
        node: '32',
      });
    }
    const bits = await page.locator('.bit').allTextContents();
    expect(bits.join('')).toBe(BigInt(DISCORD_ID).toString(2).padStart(64, '0'));
    const names = await page.locator('.bit-group .name').allTextContents();
    expect(names).toEqual(['time', 'worker', 'process', 'sequence']);
  });

  test('text that is no ID gets a message as text, and no stale parts', async () => {
    const { page } = await openLab();
    await page.selectOption('#id-layout', 'Safe integer');
    for (const [text, message] of [
      ['<b>12</b>', '"<b>12</b>" is not an ID'],
      ['usr_5yxadjq69fh182kwqqzrt41fmv', 'is sealed'],
      ['ord_08w1f16004m0', 'This has 12'],
      ['total=1200', '"total=1200" is not an ID'],
      ['1.75929E+17', 'scientific notation'],
      ['9223372036854775808', 'it is too large'],
      ['175,928,847,299,117,063', 'groups of digits'],
      [DISCORD_ID, "does not fit the layout's 53 bits"],
    ] as const) {
      await page.fill('#id', text);
      expect(await page.textContent('#id-problem')).toContain(message);
      expect(await page.locator('.bit, .part').count()).toBe(0);
    }
  });

  test('another layout mints in that layout, and one that cannot mint has a note', async () => {
    const { page } = await openLab();
    await page.selectOption('#id-layout', 'Instagram');
    await expect.poll(() => page.textContent('#id-hint')).toContain('does not mint them');
    expect(await page.textContent('#id-problem')).toBe('');

    await page.selectOption('#id-layout', 'Sonyflake');
    await expect.poll(() => page.inputValue('#id')).not.toBe('');
    expect(await page.textContent('#id-hint')).toBe('');
    const { timestamp } = decodeId(await page.inputValue('#id'), layouts.sonyflake);
    expect(Math.abs(Date.now() - timestamp)).toBeLessThan(120_000);
  });

  test('a click and a paste replace the minted ID', async () => {
    const { page } = await openLab({ permissions: ['clipboard-read', 'clipboard-write'] });
    await page.evaluate(`navigator.clipboard.writeText('${DISCORD_ID}')`);
    await page.click('#id');
    await page.keyboard.press('ControlOrMeta+V');
    expect(await page.inputValue('#id')).toBe(DISCORD_ID);
  });

  test('an ID that is open to doubt is decoded, with a hint', async () => {
    const { page } = await openLab();
    await page.selectOption('#id-layout', 'Discord');
    for (const [text, hint] of [
      ['9000000000000000123', /another layout or epoch/],
      ['75928847299117000', /^$/],
      ['175928847299117000', /a spreadsheet may have lost/],
      ['599', /old auto-increment key/],
      [`${DISCORD_ID}, ${DISCORD_ID}`, /the first of 2 IDs/],
    ] as const) {
      await page.fill('#id', text);
      expect(await page.locator('.bit').count()).toBe(64);
      expect(await page.textContent('#id-hint')).toMatch(hint);
    }
  });

  test("while the designer's layout is half typed, nothing is minted or decoded in it", async () => {
    const { page } = await openLab();
    await page.selectOption('#id-layout', 'From the designer');
    await page.fill('#design-time', '4');
    await page.getByRole('button', { name: 'New ID' }).click();
    expect(await page.textContent('#id-problem')).toContain('is not valid');
    expect(await page.inputValue('#id')).toBe('');

    await page.fill('#id', DISCORD_ID);
    expect(await page.locator('.bit').count()).toBe(0);
    await page.fill('#design-time', '41');
    expect(await page.locator('.bit').count()).toBe(64);
  });
});
