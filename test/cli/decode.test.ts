import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { run, start } from './run.ts';

// Of March 2026 in the default layout.
const A = '21580729139215557';
const B = '21580729139215558';
const idsOf = (lines: string[]) => lines.slice(1).map((line) => line.split('\t')[0]);

test("Discord's published ID decodes to its published fields", async () => {
  expect(await run(['decode', '--layout', 'Discord', '175928847299117063'])).toMatchObject({
    code: 0,
    lines: [
      'id\tdatetime\tnode\tworker\tprocess\tsequence',
      '175928847299117063\t2016-04-30T11:18:25.796Z\t32\t1\t0\t7',
    ],
  });
});

test("custom fields, epoch and tick decode uid-generator's published ID", async () => {
  const layout = [
    '--layout',
    'time:29, worker:21, sequence:13',
    '--epoch',
    '2016-09-20T00:00+08:00',
    '--tick-ms',
    '1000',
  ];
  const { stdout } = await run(['--json', 'decode', ...layout, '180363646902239241']);
  expect(JSON.parse(stdout)).toMatchObject({
    id: '180363646902239241',
    datetime: '2017-01-19T04:15:46.000Z',
    worker: 4,
    sequence: 9,
  });
});

test.each([
  ['a byte-order mark, CRLF and empty lines', `\uFEFF${A}\r\n\r\n  \r\n${B}\r\n`],
  ['quotes and spaces, with no last newline', `  "${A}" \n\t'${B}'`],
  ['a JSON array', JSON.stringify([A, B], undefined, 2)],
  ['a Markdown fence', ['```csv', A, B, '```'].join('\r\n')],
  ["Node's bigints", `[ ${A}n, ${B}n ]`],
  ["a spreadsheet's text cells", `="${A}";;\n'${B};;\n`],
  ['names before them', `id=${A}\nOrder ID: ${B}`],
  ['JSON objects', `{"id":"${A}"}\n{ orderId: ${B}n }`],
  ['a JSON list under a name', JSON.stringify({ user_ids: [A, B] }, undefined, 2)],
  ["a full stop, and a decimal's zero", `${A}.\n${B}.0`],
  ['invisible marks around and inside them', `\u2066${A}\u2069\n${B.slice(0, 9)}\u200B${B.slice(9)}`],
  ['a heading, and CR alone between lines', `id\r${A}\r${B}\r`],
  ['a heading', `id\n${A}\n${B}\n`],
  ["a spreadsheet's heading", `\uFEFF\r\n"Order ID";;\r\n${A};;\r\n${B};;\r\n`],
])('a list with %s gives the same IDs', async (_, input) => {
  const { code, lines, stderr } = await run(['decode'], { input });
  expect({ code, ids: idsOf(lines), stderr }).toEqual({ code: 0, ids: [A, B], stderr: '' });
});

test('bad lines of a file are named by number, and the rest are decoded', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'snowlease-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'ids.txt');
  writeFileSync(
    file,
    [A, '', '12zz', '3,19807E+17', '319,807,291', '9223372036854775808', '-5', B].join('\n'),
  );
  const { code, lines, stderr } = await run(['decode', '--file', file]);
  expect({ code, ids: idsOf(lines) }).toEqual({ code: 1, ids: [A, B] });
  expect(stderr.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/line 3: "12zz" is not an ID/),
    expect.stringMatching(/line 4: .*already lost/),
    expect.stringMatching(/line 5: .*groups of digits/),
    expect.stringMatching(/line 6: .*not an ID/),
    expect.stringMatching(/line 7: .*not an ID/),
  ]);
});

test('text that only resembles a pasted ID is refused', async () => {
  const bad = [
    '"paid": 1200',
    'id=',
    'id=-5',
    `${A}.5`,
    `${A}...`,
    '319.000',
    `1. ${A}`,
    `${A}x id=${B}`,
    'id',
  ];
  const { code, lines, stderr } = await run(['decode', ...bad]);
  expect({ code, lines }).toEqual({ code: 1, lines: [] });
  expect(stderr.match(/argument \d+/g)).toEqual(bad.map((_, index) => `argument ${index + 1}`));
});

test.each([
  ['a letter for its first digit', `Z${A.slice(1)}\n${B}`, [], 1, /line 1: "Z1580.* is not an ID/],
  ['letters before it', `id${A}\n${B}`, [], 1, /line 1: "id2158.* is not an ID/],
  ['a short mistyped key', `l2\n${B}`, [], 1, /line 1: "l2" is not an ID/],
  ['a mistyped ID in a column', `1,Z${A.slice(1)}\n2,${B}`, ['--column', '2'], 1, /line 1: .* not an ID/],
  ['a word under a heading', `id\nNULL\n${B}`, [], 1, /line 2: "NULL" is not an ID/],
  ['a word under a chosen heading', `id\nNULL\n${B}`, ['--column', 'id'], 1, /line 2: "NULL" is not an ID/],
  ['the headings of two columns', `id,total\n${B},`, [], 1, /line 1: .*--column/],
  ['a title above the heading', `Orders\n\nid\n${B}`, [], 0, /^[^\n]*line 1: "Orders" is taken[^\n]*\n$/],
  ['a heading that names no ID', `Column1\n${B}`, [], 0, /line 1: "Column1" is taken for a heading/],
])('a first entry with %s is not skipped in silence', async (_, input, args, code, message) => {
  const { lines, ...result } = await run(['decode', ...args], { input });
  expect(result).toMatchObject({ code, stderr: expect.stringMatching(message) });
  expect(idsOf(lines)).toEqual([B]);
});

test('a word with no ID under it fails, unless it is the heading of an empty export', async () => {
  expect(await run(['decode'], { input: 'order_id\n' })).toMatchObject({ code: 0, stdout: '', stderr: '' });
  expect(await run(['decode'], { input: 'undefined\n' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no ID under "undefined"'),
  });
});

test('an empty argument, as from an unset variable, is a bad ID', async () => {
  expect(await run(['decode', A, ''])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('argument 2'),
  });
});

test('UTF-16 is refused by name, and nothing is misread', async () => {
  const input = Buffer.from(`\uFEFF${A}\r\n${B}\r\n`, 'utf16le');
  const { code, stdout, stderr } = await run(['decode'], { input });
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/^[^\n]*line 1: .*UTF-16[^\n]*\n$/);
});

test('a line past the limit ends the run while the input is still open', async () => {
  const { child, ended } = start(['decode']);
  child.stdin.write(`${A}\n${'1'.repeat(70_000)}`);
  const { code, lines, stderr } = await ended;
  expect({ code, ids: idsOf(lines) }).toEqual({ code: 1, ids: [A] });
  expect(stderr).toMatch(/line 2: .*65536/);
});

test('a line is answered before the next is complete', async () => {
  const { child, output, ended } = start(['decode']);
  child.stdin.write(`${A}\n${B.slice(0, 9)}`);
  await expect.poll(() => output.stdout).toContain(A);
  child.stdin.end(B.slice(9));
  expect(idsOf((await ended).lines)).toEqual([A, B]);
});

test('a slow reader holds back the input, and loses nothing', async () => {
  const { child, output, ended } = start(['decode', '--no-header']);
  const count = 100_000;
  let printedWhenTaken = 0;
  child.stdout.on('data', () => {
    child.stdout.pause();
    setTimeout(() => child.stdout.resume(), 20);
  });
  child.stdin.end(`${A}\n`.repeat(count), () => (printedWhenTaken = output.stdout.length));
  const { lines, stdout } = await ended;
  expect(lines).toHaveLength(count);
  expect(printedWhenTaken).toBeGreaterThan(stdout.length / 2);
});

test('a reader that leaves ends the run quietly', async () => {
  const { child, ended } = start(['decode']);
  child.stdout.once('data', () => child.stdout.destroy());
  child.stdin.write(`${A}\n`.repeat(100_000));
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

test('with DATABASE_URL set, decode and range name the layout that they assume, and do not connect', async () => {
  // It has no valid port, so any use of it would be an error.
  const env = { DATABASE_URL: 'postgres://127.0.0.1:port/db' };
  for (const args of [
    ['decode', A],
    ['range', '2026-03', '2026-04'],
  ]) {
    const { stdout } = await run(args);
    expect(await run(args, { env })).toMatchObject({
      code: 0,
      stdout,
      stderr: expect.stringMatching(/^snowlease: Assuming .* from 2026-01-01.* add --namespace default\.\n$/),
    });
    expect((await run([...args, '--layout', 'default'], { env })).stderr).toBe('');
  }
});

test('old keys are decoded, with one note that their time means nothing', async () => {
  const { code, lines, stderr } = await run(['decode', A, '599', '4294967295']);
  expect({ code, ids: idsOf(lines) }).toEqual({ code: 0, ids: [A, '599', '4294967295'] });
  expect(stderr).toMatch(/^snowlease: 599 .* old auto-increment key[^\n]*\n$/);
});

test.each([
  ['9000000000000000123', 'another layout or epoch'],
  ['121580729139215000', 'a spreadsheet may have lost'],
])('%s is decoded, with a note that says "%s"', async (id, doubt) => {
  const { code, lines, stderr } = await run(['decode', id, id]);
  expect({ code, ids: idsOf(lines) }).toEqual({ code: 0, ids: [id, id] });
  expect(stderr.split(doubt)).toHaveLength(2);
});

test.each([
  ['a header and other columns', `total,Order ID,note\n12345,${A},x\n6,${B},y\n`, []],
  ['a byte-order mark, CRLF and empty rows', `\uFEFForder_id,note\r\n${A},x\r\n,\r\n\r\n${B},y\r\n`, []],
  ['quoted commas and line breaks', `note,"order id"\n"a, ""b""\n${B}", ${A} \nc,"${B}"`, []],
  ["a title, and a spreadsheet's text cells", `Orders of March\n\nn,ORDER ID\n1,="${A}"\n2,'${B}\n3,\n`, []],
  ['semicolons', `total;order id\n1,5;${A}\n2,5;${B}`, []],
  ['tabs', `total\torder id\n\t${A}\n2\t${B}`, []],
  ['a delimiter that is given', `total|order id\n1|${A}\n2|${B}`, ['--delimiter', '|']],
  ['a position and a header', `n,id\n1,${A}\n2,${B}`, ['--column', '2']],
  ['a position and no header', `1,${A}\n2,${B}`, ['--column', '2']],
])('a CSV with %s gives the IDs of its column', async (_, input, args) => {
  const { code, lines, stderr } = await run(['decode', '--column', 'order id', ...args], { input });
  expect({ code, ids: idsOf(lines), stderr }).toEqual({ code: 0, ids: [A, B], stderr: '' });
});

test.each([
  ['no such column', `n|id\n1|${A}`, 'id', 2, /no column "id".*n\|id.*--delimiter/],
  ['no such position', `n,id\n1,${A}`, '3', 2, /no column "3"/],
  ['two such columns', `id,ID\n${A},${B}`, 'id', 2, /Two columns/],
  ['a rounded cell', `id\n${A}\n2.15807E+16`, 'id', 1, /line 3: .*already lost/],
  ['no rows', '\n', 'id', 2, /empty/],
  ['an open quote', `id\n"${A}`, 'id', 1, /malformed/],
])('a CSV with %s is refused by that cause', async (_, input, column, code, message) => {
  expect(await run(['decode', '--column', column], { input })).toMatchObject({
    code,
    stderr: expect.stringMatching(message),
  });
});
