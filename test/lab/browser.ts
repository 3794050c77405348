import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import express from 'express';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';

export const SITE = new URL('../../packages/lab/dist/site/', import.meta.url);
const STRICT_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'";

const executablePath =
  process.env.SNOWLEASE_TEST_CHROMIUM ||
  ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

const POLL_MS = 2000;
/** The page has dealt with one answer about the leases each time that it sets the timer for the next. */
const COUNT_READS = `{
  const set = setTimeout;
  window.reads = 0;
  window.setTimeout = (task, ms) => ((reads += ms === ${POLL_MS}), set(task, ms));
}`;

let browser: Browser;
/** By their options. A new page costs three times the CPU of a reload, and the Lab stores nothing in the browser. */
const pages = new Map<string, Page>();

/** A `describe` with a browser. Without Chromium it defines no tests, and says so. */
export function describeInChromium(title: string, defineTests: () => void): void {
  if (!executablePath) {
    const message = `LEFT OUT, and so not tested: ${title}. Install Chromium, or set SNOWLEASE_TEST_CHROMIUM.`;
    if (process.env.SNOWLEASE_TEST_REQUIRE) throw new Error(`Chromium is required. ${message}`);
    process.stderr.write(`${message}\n`);
    return;
  }
  describe(`${title}, in Chromium`, () => {
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
    });
    afterAll(() => browser?.close());
    defineTests();
  });
}

interface LabOptions extends BrowserContextOptions {
  /** The status and the body of each answer to `GET /api/leases`. By default there is no database. */
  leases?: () => [status: number, body: unknown] | Promise<[number, unknown]>;
  fromFile?: boolean;
  /** Another server of the page, such as the real `snowlease lab`. */
  at?: string;
  hash?: string;
  /** Stops the page's clock at this time. Its timers then run only when a test moves it on, as `readAgain` does. */
  clockAt?: number;
}

/** Opens the built site under a strict policy. A script error or a breach of the policy fails the test. */
export async function openLab({
  leases = () => [200, null],
  fromFile,
  at,
  hash = '',
  clockAt,
  viewport,
  ...options
}: LabOptions = {}) {
  const server = express()
    .get('/api/leases', async (_request, response) => {
      const [status, body] = await leases();
      response.status(status).json(body);
    })
    .use(
      express.static(fileURLToPath(SITE), {
        setHeaders: (response) => response.setHeader('Content-Security-Policy', STRICT_POLICY),
      }),
    )
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const base = at ?? (fromFile ? SITE.href : `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);

  const page = await pageWith(options, clockAt);
  await page.setViewportSize(viewport ?? { width: 1280, height: 720 });
  const requests: string[] = [];
  const errors: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (!message.location().url.endsWith('/api/leases')) errors.push(message.text());
  });
  onTestFinished(async () => {
    await page.goto('about:blank');
    for (const event of ['request', 'pageerror', 'console']) page.removeAllListeners(event);
    server.closeAllConnections();
    server.close();
    expect(errors).toEqual([]);
  });
  await page.goto(`${base}index.html${hash}`);
  await benchIsIdle(page);
  return { page, base, requests };
}

async function pageWith(options: BrowserContextOptions, clockAt: number | undefined): Promise<Page> {
  const key = JSON.stringify([options, clockAt]);
  if (pages.has(key)) return pages.get(key)!;
  const page = await browser.newPage({ reducedMotion: 'reduce', ...options });
  if (clockAt !== undefined) {
    await page.clock.pauseAt(clockAt);
    await page.addInitScript(COUNT_READS);
  }
  pages.set(key, page);
  return page;
}

export async function benchIsIdle(page: Page): Promise<void> {
  await page.locator('#bench-result[aria-busy=false]').waitFor({ state: 'attached' });
  expect(await page.textContent('#bench-problem')).toBe('');
}

/** For a page whose clock is stopped: waits until it has read the leases this many times since it was loaded. */
export async function readsDone(page: Page, count = 1): Promise<void> {
  await expect.poll(() => page.evaluate('reads'), { interval: 10 }).toBeGreaterThanOrEqual(count);
}

/** Moves a stopped clock on to the page's next read of the leases, and waits for the result. */
export async function readAgain(page: Page): Promise<void> {
  await readsDone(page);
  const reads = await page.evaluate<number>('reads');
  await page.clock.fastForward(POLL_MS);
  await readsDone(page, reads + 1);
}

/** A `<dl>` of the page, as each name's first value. */
export async function factsIn(page: Page, selector: string): Promise<Record<string, string>> {
  const entries = await page.locator(`${selector} > div`).allInnerTexts();
  return Object.fromEntries(entries.map((entry) => entry.split('\n')));
}

export async function pageWidth(page: Page): Promise<number> {
  return page.evaluate<number>('document.documentElement.scrollWidth');
}
