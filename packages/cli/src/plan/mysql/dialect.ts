import type { Contents, Notes, PlanDialect } from '../dialect.js';
import { mysqlPreflight, readUnfitKeys } from './preflight.js';
import { mysqlSteps } from './steps.js';

export const mysql: PlanDialect = {
  steps: mysqlSteps,
  preflight: mysqlPreflight,
  readUnfitKeys,
  clientCommand: (file) => `mysql DATABASE < ${file}`,
  // The client ends a statement at any semicolon, even in the body of a trigger.
  endStatement: (sql) => (/\bBEGIN\b[^]*;/.test(sql) ? `DELIMITER ;;\n${sql};;\nDELIMITER ;` : `${sql};`),
  notes,
};

const DEADLOCK =
  'a transaction that has read it, even through a foreign key, and then writes it gets a deadlock error';

function notes({ plan: { catalog, settings } }: Contents): Notes {
  return {
    lastWayBack: 4,
    afterDoubts: [],
    restoring:
      'It drops these and puts them back, with the tables at both ends locked. **If it fails midway, run the same ' +
      'file again at once:** until then they are off, and this file is the only record of them.',
    afterWidening: [],
    conditions: [
      'No writer calls `LAST_INSERT_ID()`. After step 3 it silently keeps an earlier value.',
      "No writer works out the IDs of a multi-row insert from the driver's `insertId`. After step 3 that is right for one " +
        'row alone. TypeORM does this, and needs the recipe that `--format typeorm` prints.',
    ],
    switchAction: 'add a trigger',
    afterSwitch: [
      catalog.isMariadb
        ? `It takes each table at a moment when no transaction has it open. If there is none in ${settings.lockTimeoutSeconds} s ` +
          `it waits for the table, and meanwhile ${DEADLOCK}. Step 5 does the same.`
        : `While it waits for a table, ${DEADLOCK}, as in any change of schema. So can one in step 5. Choose a quiet hour, ` +
          'unless your writers retry after a deadlock.',
      '**From here gh-ost refuses these tables,** since each has a trigger. Make later online changes with ' +
        '`pt-online-schema-change --preserve-triggers`.',
    ],
    beforeFinish: [
      "**Wait until no writer needs the driver's `insertId`,** which is 0 afterwards. Instances of step 2 need it.",
    ],
    finishing: catalog.isMariadb
      ? 'It takes `AUTO_INCREMENT` off, which rewrites nothing.'
      : 'It takes `AUTO_INCREMENT` off. MySQL copies each table for that, and its writers wait, so it skips any that is ' +
        'over 16 MB when it runs.',
    afterKeptCounters: [
      'Set `DB_HOST` and `DB_PORT` for that tool. It puts an underscore before the name of each foreign key to or from the table.',
    ],
  };
}
