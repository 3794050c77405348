import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { defaultLayout, layouts } from '@snowlease/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { call } from './call.ts';
import { run } from './run.ts';

test.each(['decode', 'generate', 'range', 'schema', 'install', 'uninstall', 'workers', 'doctor', 'lab'])(
  '%s --help gives its options and the exit codes',
  async (command) => {
    const { code, stdout } = await run([command, '--help']);
    expect(code).toBe(0);
    expect(stdout).toMatch(new RegExp(`Usage: snowlease ${command}.*--url.*--json.*Exit codes`, 's'));
    expect(stdout.includes('no zone is UTC')).toBe(stdout.includes('--epoch'));
  },
);

test.each([
  ['', /Usage/],
  ['decod', /Did you mean decode/],
  ['decode --layout nope 1', /discord/],
  ['decode --layout uid-generator 1', /--epoch/],
  ['decode --layout time:41,rack:10,sequence:12 --epoch 2020-01-01 1', /"rack"/],
  ['decode --file no-such-file', /ENOENT/],
  ['generate -n 1e3', /--count/],
  ['generate --excluded-nodes 9-3', /7,16-31/],
  ['workers', /DATABASE_URL/],
  ['workers --url=', /--url must start/],
  ['doctor --column id', /table\.column/],
  ['schema oracle', /postgres, mysql or mariadb/],
  ['range 2026-04-01 2026-03-01', /later than/],
  ['lab --host=', /--host/],
])('"snowlease %s" exits with 2 and says why', async (line, reason) => {
  const result = await call(line.split(' ').filter(Boolean));
  expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(reason) });
});

test.each([
  'workers --url postgres://app:hunter2@127.0.0.1:port/db',
  'workers --url postgres://HOST/hunter2@HOST/db',
  'workers --url mysql://app:p@HOST/db#hunter2@HOST/db',
  'workers --url mysql://app@HOST/db?password=p&hunter2',
  'workers --url app:hunter2@HOST/db',
  'workers --uri=postgres://app:hunter2@HOST/db',
  'workers --pass=hunter2',
  'workers -phunter2',
  'postgres://app:hunter2@HOST/db',
  'range app:hunter2@HOST/db now',
  'decode --file --url=postgres://app:hunter2@HOST/db',
  'decode --epoch --url=app:hunter2@HOST/db',
])('"snowlease %s" is refused without its password', async (line) => {
  // However a URL is misread, its host is this listener.
  const listener = createServer((socket) => socket.destroy());
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  const host = `127.0.0.1:${(listener.address() as AddressInfo).port}`;
  const { code, stdout, stderr } = await call(line.replaceAll('HOST', host).split(' '));
  expect(code).toBe(2);
  expect(stdout + stderr).not.toContain('hunter2');
});

test('a password in DATABASE_URL or in a list of IDs is not echoed', async () => {
  const env = { DATABASE_URL: 'postgres://app:hunter2@127.0.0.1:port/db' };
  const results = [
    await run(['workers', '--help'], { env }),
    await run(['workers'], { env }),
    await run(['decode'], { env, input: 'PGPASSWORD=hunter2\n' }),
  ];
  expect(results.map(({ code }) => code)).toEqual([0, 2, 1]);
  expect(JSON.stringify(results)).not.toContain('hunter2');
});

describe('range', () => {
  const firstId = (time: number, { epoch } = defaultLayout) => BigInt(time - epoch) << 22n;
  const [march, april] = [Date.UTC(2026, 2), Date.UTC(2026, 3)];

  test.each([
    '2026-03',
    ' 2026/03/01 ',
    '2026-03-01 00:00',
    '2026-03-01T05:30:00+05:30',
    '2026-02-28 23:59:59.9995+00',
    `${march}`,
  ])('"%s" is the start of March in UTC, whatever the local zone', async (from) => {
    const { lines } = await run(['range', from, '2026-04-01'], { env: { TZ: 'Asia/Tokyo' } });
    expect(lines).toEqual([`${firstId(march)}\t${firstId(april) - 1n}`]);
  });

  test.each([
    '01/02/2026',
    '2026-02-30',
    '2026-13-01',
    '20260301',
    '202603010000',
    '1772323200',
    '2026-03-01 12:00 CST',
  ])('"%s" is refused, and quoted', async (from) => {
    expect(await call(['range', from, '2027-04-01'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(from),
    });
  });

  test('JSON has the bounds as strings, in the layout given', async () => {
    const { stdout } = await call(['range', '2026-03', '2026-04', '--layout', 'twitter', '--json']);
    expect(JSON.parse(stdout)).toEqual({
      from: '2026-03-01T00:00:00.000Z',
      to: '2026-04-01T00:00:00.000Z',
      min: `${firstId(march, layouts.twitter)}`,
      max: `${firstId(april, layouts.twitter) - 1n}`,
    });
  });

  test('a span before the epoch gives bounds that match nothing, and says so', async () => {
    const result = await call(['range', '2020-01', '2020-02']);
    expect(result).toMatchObject({ code: 0, lines: ['1\t0'], stderr: expect.stringContaining('2026-01-01') });
  });
});
