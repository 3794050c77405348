// Builds the named workspace packages and what they depend on. It shows the builds' output only if one fails.
import { spawnSync } from 'node:child_process';

const filters = process.argv.slice(2).map((name) => `--filter=${name}...`);
console.error('Building…');
const { status, output, error } = spawnSync('pnpm', [...filters, '--reporter=append-only', 'run', 'build'], {
  encoding: 'utf8',
  shell: process.platform === 'win32',
});
if (status !== 0) {
  console.error(error ?? output.join(''));
  process.exit(1);
}
