// What no foreign key ties to a key, and would yet cut or refuse its IDs.
import { isTooSmall } from '../catalog/capacity.js';
import { columnLabel, type Catalog, type Column } from '../catalog/model.js';
import { References } from '../catalog/references.js';
import type { Database } from '../database/database.js';
import { Decisions, type DecisionOptions } from '../doubts/decisions.js';
import { byEvidence, type Doubt } from '../doubts/doubt.js';
import { undeclaredReferences } from '../doubts/references.js';
import { narrowingCasts } from '../doubts/stored-code.js';
import { shellWord } from '../output.js';
import { fail, warn, type Finding } from './finding.js';

export async function checkReferences(
  database: Database,
  catalog: Catalog,
  keys: readonly Column[],
  options: DecisionOptions,
): Promise<Finding[]> {
  const decisions = await Decisions.read(options.decisions);
  const decided = decisions.holdersOf(catalog, keys);
  const scope = { keys, columns: new References(catalog).holdersOf([...keys, ...decided]) };
  const doubts = [
    ...(await undeclaredReferences(database, catalog, scope)),
    ...narrowingCasts(catalog, scope),
  ];

  const unwidened = [...new Set(decided)].filter(isTooSmall).map((column) => {
    const message = `${columnLabel(column)} holds a key, by ${options.decisions}, and is still ${column.type}.`;
    return fail('column', message, 'Plan again, and run 1-widen.sql.');
  });
  const open = byEvidence(doubts)
    .filter(({ subject, key }) => !decisions.ignores(subject, key && keys.includes(key) ? [key] : []))
    .map((doubt) => {
      const message = `${doubt.subject} ${doubt.reason.replaceAll('`', '')}`;
      return (doubt.evidence === 'strong' ? fail : warn)('column', message, adviceOn(doubt, keys, options));
    });
  return [...unwidened, ...open];
}

function adviceOn({ kind, subject, key }: Doubt, keys: readonly Column[], options: DecisionOptions): string {
  const [planned] = key && keys.includes(key) ? [key] : keys;
  const plan = `snowlease plan --out move --column ${shellWord(planned ? columnLabel(planned) : '')}`;
  const ignore = `--ignore ${shellWord(subject)} records that in ${options.decisions}`;
  if (kind === 'column')
    return `If it holds IDs, ${plan} --also ${shellWord(subject)} widens it. If not, ${ignore}.`;
  const remedy =
    kind === 'unread' ? 'Run doctor as a user who may read them.' : 'Change it where it takes an ID.';
  return `${remedy} If all is well, ${plan} ${ignore}.`;
}
