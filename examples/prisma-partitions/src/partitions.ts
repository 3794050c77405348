import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { config } from './config.js';
import { layout } from './ids.js';

const require = createRequire(import.meta.url);
const { bin } = require('@snowlease/cli/package.json') as { bin: { snowlease: string } };
const COMMAND = join(dirname(require.resolve('@snowlease/cli/package.json')), bin.snowlease);

/** Runs the daily job's command once, so that a new database can take its first message. */
export async function createPartitions(from = new Date()): Promise<void> {
  // No lease has pinned the layout yet, so its epoch is given.
  const times = ['--from', from.toISOString(), '--epoch', new Date(layout.epoch).toISOString()];
  await promisify(execFile)(
    process.execPath,
    [COMMAND, 'partitions', '--table', 'messages', '--ahead', '1', ...times],
    {
      env: { ...process.env, DATABASE_URL: config.DATABASE_URL },
    },
  );
}
