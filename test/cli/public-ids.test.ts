import { defineId } from '@snowlease/core';
import { expect, test } from 'vitest';
import { KEY } from '../public-ids/vectors.ts';
import { call } from './call.ts';
import { run } from './run.ts';

// Of March 2026 in the default layout.
const A = '21580729139215557';
const plain = defineId('ord').encode(A);
const sealed = defineId('api_v2', { keys: [KEY] }).encode(A);
const decode = (input: string, SNOWLEASE_ID_KEYS = '', ...args: string[]) =>
  run(['decode', '--no-header', ...args], { input, env: { SNOWLEASE_ID_KEYS } });

test('a public ID decodes as its digits do, however it was copied', async () => {
  const forms = [plain, sealed].flatMap((id) => [
    id,
    ` "${id.toUpperCase()}", `,
    `{"orderId":"${id}"}`,
    `id=${id}`,
    `${id}.`,
  ]);
  const { code, lines, stderr } = await decode(['order_id', ...forms, A].join('\r\n'), KEY);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(lines).toEqual([A, ...forms].map(() => lines.at(-1)));
  expect((await decode(`n;id\n1;${sealed}`, KEY, '--column', 'id')).lines).toEqual([lines[0]]);
});

test('a bad public ID is named with its fault, and the rest are decoded', async () => {
  const bad = [sealed, plain.slice(0, -1), `${plain.slice(0, -1)}u`, plain + plain, `"total":"${plain}"`];
  const { code, lines, stderr } = await decode([...bad, plain].join('\n'));
  expect({ code, count: lines.length }).toEqual({ code: 1, count: 1 });
  expect(stderr.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/line 1: "api_v2_.* is sealed.*SNOWLEASE_ID_KEYS\. \[INVALID_ID\]$/),
    expect.stringMatching(/line 2: .*This has 12/),
    expect.stringMatching(/line 3: .*malformed/),
    expect.stringMatching(/line 4: .*run together/),
    expect.stringMatching(/line 5: "total" is not an ID/),
  ]);
});

test('key makes a new key each time, and decode opens with any of those that it is given', async () => {
  const first = (await call(['key'])).stdout.trim();
  const { key: second } = JSON.parse((await call(['key', '--json'])).stdout);
  expect(first).not.toBe(second);
  const texts = [first, second].map((key) => defineId('usr', { keys: [key] }).encode(A));
  expect(await decode([...texts, sealed].join('\n'), `${first}, ${second}\r\n`)).toMatchObject({
    code: 1,
    lines: texts.map(() => expect.stringContaining(A)),
    stderr: expect.stringMatching(/^[^\n]*line 3: .*another key[^\n]*\n$/),
  });
});

test('a key that is bad, or is given in the wrong place, is not shown', async () => {
  const results = [
    await decode(plain, `${KEY},${KEY.slice(0, 30)}`),
    await decode(`${KEY}\nSNOWLEASE_ID_KEYS=${KEY}`),
    await call(['decode', KEY, sealed]),
    await call(['decode', '--layout', KEY, sealed]),
  ];
  expect(results.map(({ code }) => code)).toEqual([2, 1, 2, 2]);
  expect(results[0]!.stderr).toContain('SNOWLEASE_ID_KEYS: Key 2 must be 32 bytes');
  expect(JSON.stringify(results)).not.toContain(KEY.slice(0, 8));
});
