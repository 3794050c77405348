import { describe, expect, test } from 'vitest';
import { realServers } from '../support/databases.ts';
import { upTo } from './cluster.ts';
import { moveGenerated } from './generated.ts';

/** For each server. Raise it after a change to `reshard`. */
const SEEDS = Number(process.env.SNOWLEASE_TEST_SEEDS ?? 3);

const outcomes: string[] = [];

describe.each(realServers)('on $name', (server) => {
  const first = 1000 * (1 + ['postgres', 'mysql', 'mariadb'].indexOf(server.name));

  test.for(upTo(SEEDS).map((at) => first + at))(
    'generated schema %i equals its twin after the move, or was refused with nothing changed',
    async (seed) => {
      outcomes.push(await moveGenerated(server, seed));
      expect(outcomes.at(-1)).toBeOneOf(['moved', 'refused']);
    },
  );
});

test('refusals are the exception', async ({ annotate }) => {
  const moved = outcomes.filter((outcome) => outcome === 'moved').length;
  await annotate(`${moved} moved, and ${outcomes.length - moved} were refused.`);
  expect(moved).toBeGreaterThanOrEqual(outcomes.length / 2);
});
