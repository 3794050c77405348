import { randomBytes } from 'node:crypto';
import type { Command } from 'commander';
import { print, printJson } from '../output.js';
import { setAction, type WithJson } from '../action.js';

export function addKey(program: Command): void {
  const command = program
    .command('key')
    .summary('make a key for sealed public IDs')
    .description('Print a new random key for defineId: 32 bytes in base64. It is stored nowhere.');
  setAction(command, printKey);
}

function printKey({ json }: WithJson<object>): Promise<void> {
  const key = randomBytes(32).toString('base64');
  return json ? printJson({ key }) : print([key]);
}
