import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A temporary folder that is removed when the current test ends. */
export function emptyFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'snowlease-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
