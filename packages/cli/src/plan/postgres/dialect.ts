import type { Contents, Notes, PlanDialect } from '../dialect.js';
import { code } from '../../markdown.js';
import { postgresPreflight } from './preflight.js';
import { postgresSteps } from './steps.js';

export const postgres: PlanDialect = {
  steps: postgresSteps,
  preflight: postgresPreflight,
  clientCommand: (file) => `psql "$DATABASE_URL" -v ON_ERROR_STOP=1 -f ${file}`,
  // psql's own commands end at the end of their line.
  endStatement: (sql) => (/\\(?:gset|gexec|endif|if :\w+|set \w+ on)$/.test(sql) ? sql : `${sql};`),
  notes,
};

function notes({ review, steps, orm }: Contents): Notes {
  return {
    lastWayBack: 2,
    afterDoubts: [
      review.open.some(({ kind }) => kind === 'routine') &&
        '**The routines cannot wait.** From step 1 on, PostgreSQL refuses to pass a widened column to an `integer` ' +
          'argument, or to give it as one in `RETURN QUERY`. A `bigint` argument takes the old columns too, and so does ' +
          '`RETURN QUERY` with a cast to `bigint`.',
    ],
    restoring:
      'It drops these and restores them, with their owners, grants and comments. A materialized view is refreshed.',
    afterWidening: [
      (steps.widenOnline
        ? 'From the swap on'
        : 'It is one transaction, so a failure changes nothing. From its end') +
        ', `pg` gives these columns to the running version ' +
        'as strings, and a statement that was prepared by name must be prepared again. If it warns of a routine with ' +
        'another owner, have the application reconnect. With hundreds of tables, raise `max_locks_per_transaction`, ' +
        'or move a few keys at a time.',
    ],
    conditions: [
      'No writer calls `currval` or `lastval`, or calls `nextval` for these keys. Use `INSERT … RETURNING`.',
    ],
    switchAction: 'set a default',
    afterSwitch: [
      orm?.diffCommand &&
        `**Generate no migration until the model is that of step 4.** ${code(orm.diffCommand)} would take the new default off.`,
    ],
    beforeFinish: [],
    finishing: 'It drops the old sequences, and rewrites nothing.',
    afterKeptCounters: [],
  };
}
