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

let browser: Browser;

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
}

/** Opens the built site under a strict policy. A script error or a breach of the policy fails the test. */
export async function openLab({
  leases = () => [200, null],
  fromFile,
  at,
  hash = '',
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

  const page = await browser.newPage({ reducedMotion: 'reduce', ...options });
  const requests: string[] = [];
  const errors: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (!message.location().url.endsWith('/api/leases')) errors.push(message.text());
  });
  onTestFinished(async () => {
    await page.close();
    server.closeAllConnections();
    server.close();
    expect(errors).toEqual([]);
  });
  await page.goto(`${base}index.html${hash}`);
  await benchIsIdle(page);
  return { page, base, requests };
}

export async function benchIsIdle(page: Page): Promise<void> {
  await page.locator('#bench-result[aria-busy=false]').waitFor({ state: 'attached' });
  expect(await page.textContent('#bench-problem')).toBe('');
}

/** A `<dl>` of the page, as each name's first value. */
export async function factsIn(page: Page, selector: string): Promise<Record<string, string>> {
  const entries = await page.locator(`${selector} > div`).allInnerTexts();
  return Object.fromEntries(entries.map((entry) => entry.split('\n')));
}

export async function pageWidth(page: Page): Promise<number> {
  return page.evaluate<number>('document.documentElement.scrollWidth');
}
