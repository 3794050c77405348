// One database's tables as a move sees them: a partitioned table is one table, and a table that inherits is its own.
import type { TableName } from '../catalog/column-name.js';
import { groupBy, type ForeignKey, type Table } from '../catalog/model.js';
import { readCatalog } from '../catalog/read.js';
import type { Part } from './cluster.js';
import type { TableFacts } from './dialects/dialect.js';
import type { Site } from './site.js';

export interface Relation {
  readonly name: string;
  readonly columns: readonly string[];
  readonly parent: Table;
  readonly referenced: readonly string[];
}

export class Schema {
  readonly tables: readonly Table[];
  readonly factsOf: (table: Table) => TableFacts;
  readonly #children: Map<Table | undefined, Table[]>;

  static ofEach(sites: readonly Site[], listed: readonly TableName[]): Promise<Schema[]> {
    const named = listed.flatMap(({ schema }) => schema ?? []);
    return Promise.all(
      sites.map(async ({ database, dialect }) => {
        const { tables } = await readCatalog(database, named);
        return new Schema(tables, await dialect.readFacts(database, tables));
      }),
    );
  }

  private constructor(tables: readonly Table[], factsOf: (table: Table) => TableFacts) {
    this.tables = tables;
    this.factsOf = factsOf;
    this.#children = groupBy(tables, ancestorOf);
  }

  /** Undefined if it has been dropped or renamed since the design was made. */
  tableOf({ table, shard }: Part): Table | undefined {
    const { schema, name } = table.names[shard]!;
    return this.tables.find((each) => each.name === name && each.schema === schema);
  }

  /** The tables that inherit from this one, and are no partitions. */
  heirsOf(table: Table): Table[] {
    return (this.#children.get(table) ?? []).filter((child) => !this.factsOf(child).isPartition);
  }

  /** The table, and its partitions at any depth. */
  withPartitions(table: Table): Table[] {
    const partitions = (this.#children.get(table) ?? []).filter((child) => this.factsOf(child).isPartition);
    return [table, ...partitions.flatMap((partition) => this.withPartitions(partition))];
  }

  /** Its foreign keys in the order of their columns, with those of its partitions and of the table that it inherits from. */
  relationsOf(table: Table): Relation[] {
    const ancestor = ancestorOf(table);
    const all = [
      ...this.withPartitions(table).flatMap(({ foreignKeys }) =>
        foreignKeys.map((key) => this.#relation(key)),
      ),
      ...(ancestor ? this.relationsOf(ancestor) : []),
    ];
    const alike = groupBy(all, ({ columns, parent, referenced }) =>
      JSON.stringify([columns, parent.schema, parent.name, referenced]),
    );
    const place = ({ columns }: Relation) => table.columns.findIndex(({ name }) => name === columns[0]);
    return [...alike.values()].map(([first]) => first!).sort((a, b) => place(a) - place(b));
  }

  #relation({ name, columns, referenced }: ForeignKey): Relation {
    let parent = referenced[0]!.table;
    while (this.factsOf(parent).isPartition) parent = ancestorOf(parent)!;
    return {
      name,
      parent,
      columns: columns.map((column) => column.name),
      referenced: referenced.map((column) => column.name),
    };
  }
}

/** PostgreSQL: the table that this one inherits from, or is a partition of. */
export function ancestorOf({ columns }: Table): Table | undefined {
  return columns.flatMap(({ inheritsFrom }) => inheritsFrom)[0]?.table;
}
