// A random schema of sharded tables, with the model by which a test knows each row's tenant without asking `reshard`.
import { seededRandom } from '../../tools/support/random.ts';

export type Values = Record<string, string | number | null>;

export interface Parent {
  table: Table;
  columns: string[];
  isNullable: boolean;
}

export interface Table {
  name: string;
  key: string[];
  /** The key's own column, beside any that it takes from its owner. */
  own: 'id' | 'code' | undefined;
  /** The first is the owner, and a second makes a diamond. */
  parents: Parent[];
  lookup: 'kinds' | undefined;
  hasTrigger: boolean;
}

export function generateSchema(seed: number, dialect: 'postgres' | 'mysql') {
  const random = seededRandom(seed * 7919);
  const chance = (share: number) => random() < share;
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)]!;
  const tables: Table[] = [
    {
      name: 't0',
      key: ['id'],
      own: 'id',
      parents: [],
      lookup: chance(0.5) ? 'kinds' : undefined,
      hasTrigger: false,
    },
  ];
  const hasDiamonds = chance(0.5);
  const count = 3 + Math.floor(random() * 3);
  while (tables.length <= count) {
    const keyed = tables.filter(({ key }) => key.length > 0);
    const shape = pick(['id', 'id', 'code', 'composite', 'composite', 'none']);
    const link = (table: Table, prefix: string, isNullable: boolean) => ({
      table,
      isNullable,
      columns: table.key.map((column) => `${prefix}_${column}`),
    });
    // The latest table is the likeliest owner, which gives depth.
    const owner = link(chance(0.6) ? keyed.at(-1)! : pick(keyed), 'a', shape !== 'composite' && chance(0.3));
    const isKeyless = shape === 'none' && !owner.columns.some((column) => column.endsWith('code'));
    const own = isKeyless ? undefined : shape === 'code' ? 'code' : 'id';
    tables.push({
      name: `t${tables.length}`,
      key: own ? [...(shape === 'composite' ? owner.columns : []), own] : [],
      own,
      parents: [owner, ...(own && hasDiamonds && chance(0.6) ? [link(pick(keyed), 'b', chance(0.4))] : [])],
      lookup: own && chance(0.3) ? 'kinds' : undefined,
      hasTrigger: chance(0.3),
    });
  }

  const stepsAside = chance(0.8);
  const statements = [
    'CREATE TABLE families (id INT PRIMARY KEY)',
    'CREATE TABLE kinds (code VARCHAR(9) PRIMARY KEY, family INT, FOREIGN KEY (family) REFERENCES families (id))',
    ...tables.flatMap((table) => [
      tableSql(table),
      ...(table.hasTrigger ? triggerSql(table, dialect, stepsAside) : []),
    ]),
  ];
  const diamonds = tables.filter(({ parents }) => parents.length > 1);
  return {
    tables,
    statements,
    random,
    chance,
    pick,
    diamonds,
    hasFiringTrigger: dialect === 'mysql' && !stepsAside && tables.some(({ hasTrigger }) => hasTrigger),
    /** A row can then be left between a parent that has no tenant, and so stays, and one that moves. */
    canStraddle: diamonds.length > 0 && tables.some(({ parents }) => parents[0]?.isNullable),
  };
}

function tableSql({ name, key, own, parents, lookup }: Table): string {
  const column = (each: string, isNullable = false) =>
    `${each} ${each.endsWith('code') ? 'VARCHAR(12)' : 'BIGINT'}${isNullable ? '' : ' NOT NULL'}`;
  const parts = [
    ...(own ? [column(own)] : []),
    ...parents.flatMap(({ columns, isNullable }) => columns.map((each) => column(each, isNullable))),
    'amount INT NOT NULL',
    ...(lookup ? ['kind VARCHAR(9)', 'FOREIGN KEY (kind) REFERENCES kinds (code)'] : []),
    ...(own ? [`PRIMARY KEY (${key.join()})`] : []),
    ...parents.map(
      ({ table, columns, isNullable }) =>
        `FOREIGN KEY (${columns.join()}) REFERENCES ${table.name} (${table.key.join()})
         ON DELETE ${isNullable ? 'SET NULL' : 'CASCADE'} ON UPDATE CASCADE`,
    ),
  ];
  return `CREATE TABLE ${name} (${parts.join()})`;
}

/** Each insert adds to its owner's amount. */
function triggerSql({ name, parents: [owner] }: Table, dialect: string, stepsAside: boolean): string[] {
  const update = `UPDATE ${owner!.table.name} p SET amount = amount + 1 WHERE ${joinOn(owner!, 'NEW', 'p')}`;
  const head = `CREATE TRIGGER ${name}_adds AFTER INSERT ON ${name} FOR EACH ROW`;
  if (dialect === 'mysql')
    return [
      `${head} body: BEGIN ${stepsAside ? 'IF @snowlease_moving THEN LEAVE body; END IF;' : ''} ${update}; END`,
    ];
  return [
    `CREATE FUNCTION ${name}_adds() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN ${update}; RETURN NULL; END'`,
    `${head} EXECUTE FUNCTION ${name}_adds()`,
  ];
}

export function joinOn({ table, columns }: Parent, child: string, parent: string): string {
  return columns.map((column, at) => `${child}.${column} = ${parent}.${table.key[at]}`).join(' AND ');
}

/** A query for a tenant's rows of a table. */
export function rowsOfTenant(table: Table, tenant: number): string {
  let joins = '';
  for (let below = table; below.parents[0]; below = below.parents[0].table) {
    const owner = below.parents[0];
    joins += ` JOIN ${owner.table.name} ON ${joinOn(owner, below.name, owner.table.name)}`;
  }
  return `SELECT ${table.name}.* FROM ${table.name}${joins} WHERE t0.id = ${tenant}`;
}

/** `parents` has a row, or none, for each of the table's parents. */
export function newRow(table: Table, serial: number, parents: (Values | undefined)[]): Values {
  return {
    ...(table.own && { [table.own]: table.own === 'id' ? serial : `é, ${serial}` }),
    ...Object.assign({}, ...table.parents.map((parent, at) => referenceTo(parent, parents[at]))),
    amount: serial % 100,
    ...(table.lookup && { kind: serial % 2 ? 'odd' : 'even' }),
  };
}

export function referenceTo({ table, columns }: Parent, row: Values | undefined): Values {
  return Object.fromEntries(columns.map((column, at) => [column, row?.[table.key[at]!] ?? null]));
}

/** An integer is written bare, since MySQL would compare a quoted one as a double. */
export const constant = (value: Values[string]) =>
  value === null || /^\d+$/.test(String(value)) ? String(value) : `'${value}'`;

export function insertSql({ name }: Table, rows: readonly Values[]): string[] {
  const values = rows.map((row) => `(${Object.values(row).map(constant).join()})`);
  return rows.length === 0
    ? []
    : [`INSERT INTO ${name} (${Object.keys(rows[0]!).join()}) VALUES ${values.join()}`];
}
