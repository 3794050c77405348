import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { LATEST_RELEASE } from '../../support/release.ts';
import { withLeaseDatabase } from '../lease-database.ts';
import { summarize } from '../measure.ts';
import { spread, type Suite } from '../section.ts';
import type { Measurements } from './minting/both-versions.ts';

const BOTH_VERSIONS = fileURLToPath(new URL('./minting/both-versions.ts', import.meta.url));
const LIMIT = 1.05;

/** CPU time per ID of the working tree against the release. */
export const run: Suite = ({ quick }) =>
  withLeaseDatabase(async (_, url) => {
    // V8 can compile two copies of the same code differently, and one process would show that as a change.
    const processes: Measurements[] = [];
    while (processes.length < (quick ? 1 : 12)) {
      const input = JSON.stringify({ url, quick, releaseFirst: processes.length % 2 === 0 });
      const { stdout } = await promisify(execFile)(process.execPath, [
        '--import',
        'tsx',
        BOTH_VERSIONS,
        input,
      ]);
      processes.push(JSON.parse(stdout));
    }

    const calls = Object.keys(processes[0]!);
    const over = (call: string, figure: keyof Measurements[string]) =>
      summarize(processes.map((measurements) => measurements[call]![figure]));
    return [
      {
        id: 'release',
        table: [
          ['Nanoseconds per ID', `Commit ${LATEST_RELEASE}`, 'Working tree'],
          ...calls.map((call) => [call, spread(over(call, 'released'), 1), spread(over(call, 'current'), 1)]),
        ],
        targets: calls.map((call) => ({
          work: call,
          target: `at most ${LIMIT} × commit ${LATEST_RELEASE}`,
          measured: `${spread(over(call, 'ratio'), 2)} ×`,
          met: over(call, 'ratio').median <= LIMIT,
        })),
      },
    ];
  });
