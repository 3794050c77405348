import { expect, test } from 'vitest';
import { benchIsIdle, describeInChromium, factsIn, openLab, pageWidth } from './browser.ts';

describeInChromium("The Lab's page", () => {
  test.each([
    { from: 'a server', fromFile: false, extra: ['api/leases'] },
    { from: 'a file', fromFile: true, extra: [] },
  ])('opened from $from, it works and requests only its own files', async ({ fromFile, extra }) => {
    const { page, base, requests } = await openLab({ fromFile });
    await page.getByRole('button', { name: 'Clock back 3 ms' }).click();
    await benchIsIdle(page);

    expect(await page.locator('.bit').count()).toBe(64);
    expect(await page.innerText('#bench-naive')).toMatch(/3\s+duplicates/);
    const own = ['index.html', 'main.css', 'main.js', 'icon.svg', ...extra];
    await expect.poll(() => new Set(requests)).toEqual(new Set(own.map((path) => base + path)));
  });

  test('at 360 px no layout, message or fault makes it scroll sideways', async () => {
    const { page } = await openLab({ viewport: { width: 360, height: 740 } });
    const widths = new Set<number>();
    for (const label of await page.locator('#id-layout option').allTextContents()) {
      await page.selectOption('#id-layout', label);
      widths.add(await pageWidth(page));
    }
    await page.fill('#id', 'w'.repeat(300));
    for (const button of await page.locator('#bench-faults button').all()) {
      await button.click();
      await benchIsIdle(page);
      widths.add(await pageWidth(page));
    }
    expect([...widths]).toEqual([360]);
  });

  test('Tab reaches every control, and each shows its focus', async () => {
    const { page } = await openLab();
    const controls = await page.locator('a, button, input, select').all();
    expect(controls.length).toBeGreaterThan(25);
    for (const control of controls) {
      await page.keyboard.press('Tab');
      expect(await control.and(page.locator(':focus-visible')).count()).toBe(1);
      expect(await page.evaluate('getComputedStyle(document.activeElement).outlineStyle')).toBe('solid');
      expect(await control.ariaSnapshot()).toMatch(/^- '?\w+ "[^"]+"/);
    }
  });

  test('the keyboard alone decodes an ID, changes the design and runs a fault', async () => {
    const { page } = await openLab();
    const tabTo = async (selector: string) => {
      for (let presses = 0; presses < 40; presses++) {
        await page.keyboard.press('Tab');
        if (await page.locator(selector).and(page.locator(':focus')).count()) return;
      }
      throw new Error(`Tab never reached ${selector}.`);
    };

    await tabTo('#id');
    await page.keyboard.type('4101');
    expect(await factsIn(page, '#id-parts')).toMatchObject({ worker: '1', sequence: '5' });

    await tabTo('#design-worker');
    await page.keyboard.press('ArrowDown');
    expect(await factsIn(page, '#design-figures')).toMatchObject({ Workers: '512' });

    await tabTo('button:text("Clock back 3 ms")');
    await page.keyboard.press('Enter');
    await benchIsIdle(page);
    expect(await page.innerText('#bench-log')).toContain('A is waiting.');
    expect(await page.textContent(':focus')).toBe('Clock back 3 ms');
  });

  test("it follows the system's choice of light or dark", async () => {
    const { page } = await openLab({ colorScheme: 'light' });
    const redOf = async (property: string) =>
      Number(/\d+/.exec(await page.evaluate<string>(`getComputedStyle(document.body).${property}`))![0]);
    expect((await redOf('backgroundColor')) - (await redOf('color'))).toBeGreaterThan(180);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect((await redOf('color')) - (await redOf('backgroundColor'))).toBeGreaterThan(180);
  });

  test('after Back, the controls and the results agree', async () => {
    const { page } = await openLab();
    const state = async () => ({
      layout: await page.inputValue('#id-layout'),
      fields: Object.keys(await factsIn(page, '#id-parts')),
      preset: await page.inputValue('#design-preset'),
      tick: await page.inputValue('#design-tick'),
      code: await page.innerText('#design-code'),
      guard: await page.isChecked('#bench-guard'),
      policy: await page.inputValue('#bench-policy'),
      naive: await page.innerText('#bench-naive'),
    });
    const fresh = await state();
    await page.selectOption('#id-layout', 'Discord');
    await page.fill('#design-tick', '10');
    await page.check('#bench-guard');
    await page.selectOption('#bench-policy', 'refuse');
    await page.goto('about:blank');
    await page.goBack();
    await benchIsIdle(page);
    await expect.poll(state).toEqual(fresh);
  });

  test.each([1280, 360])('at %i px, a link to a section ends on that section', async (width) => {
    const { page } = await openLab({ hash: '#leases', viewport: { width, height: 740 } });
    const { y } = (await page.locator('#leases-title').boundingBox())!;
    expect(y).toBeGreaterThan(0);
    expect(y).toBeLessThan(740);
  });

  test('on a phone, every label of the timeline can be read whole', async () => {
    const { page } = await openLab({ viewport: { width: 360, height: 740 } });
    await page.getByRole('button', { name: 'Freeze a worker' }).click();
    await benchIsIdle(page);
    expect(await page.locator('.caption span:visible').allTextContents()).toEqual(
      await page.locator('.bar').allTextContents(),
    );
    const cut =
      "[...document.querySelectorAll('.lane *:not(svg *)')].filter((e) => !e.children.length && e.scrollWidth > e.clientWidth + 1 && e.clientWidth).map((e) => e.textContent)";
    expect(await page.evaluate(cut)).toEqual([]);
  });
});
