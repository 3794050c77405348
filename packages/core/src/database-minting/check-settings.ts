import type { NamespaceDefinition } from '../lease/store.js';
import type { Installation } from './installation.js';

type Columns = Record<string, keyof NamespaceDefinition>;

const LAYOUT_COLUMNS: Columns = { layout: 'layout', epoch: 'epoch', tick_ms: 'tickMs' };
const NAMESPACE_COLUMNS: Columns = {
  ...LAYOUT_COLUMNS,
  excluded_nodes: 'excludedNodes',
  backfill_nodes: 'backfillNodes',
};

/** The layout, as values for the columns of `snowlease_minter`. */
export const layoutValues = (installation: Installation) => valuesOf(installation, LAYOUT_COLUMNS);

/** All that a namespace pins, as values for the columns of `snowlease_namespace`. */
export const namespaceValues = (installation: Installation) => valuesOf(installation, NAMESPACE_COLUMNS);

/** Refuses options other than those that the namespace has pinned. */
export const checkPinned = (installation: Installation) =>
  check(installation, installation.schema.qualify('snowlease_namespace'), NAMESPACE_COLUMNS);

/** Refuses a layout other than the installed one. A shard has no lease table to check it against. */
export const checkInstalledLayout = (installation: Installation) =>
  check(installation, installation.minterTable, LAYOUT_COLUMNS);

function valuesOf({ settings }: Installation, columns: Columns): Record<string, string> {
  return Object.fromEntries(
    Object.entries(columns).map(([column, name]) => {
      const value = settings.definition[name];
      return [column, typeof value === 'string' ? `'${value}'` : String(value)];
    }),
  );
}

function check(installation: Installation, table: string, columns: Columns): string[] {
  const { syntax, inNamespace, settings } = installation;
  return Object.entries(valuesOf(installation, columns)).map(([column, value]) => {
    const stored = `(SELECT ${column} FROM ${table} WHERE ${inNamespace})`;
    const message = `CONCAT('Namespace "${settings.namespace}" was set up differently: its ${columns[column]} is "', ${stored}, '".')`;
    return syntax.refuseIf(`${stored} <> ${value}`, 'NAMESPACE_MISMATCH', message);
  });
}
