// What is known of the sharded tables. It is plain data, since a move stores it as JSON.

export interface Field {
  readonly name: string;
  /** As the server prints it. */
  readonly type: string;
  readonly isInteger: boolean;
  readonly isNullable: boolean;
  readonly isGenerated: boolean;
}

/** A foreign key. */
export interface Link {
  readonly name: string;
  readonly columns: readonly string[];
  /** The place of the table that it refers to, in the design. */
  readonly parent: number;
  readonly referenced: readonly string[];
}

/** A row is placed by `by`, else by the first of `owners` that it has, else by the table's `id`. */
export interface Placement {
  readonly by?: string;
  readonly owners: readonly Link[];
  /**
   * Whether an old key places a row that has no owner. If not, the row stays where it is: `shardsToSearch` looks for an
   * old key on every shard anyway, and `ON DELETE SET NULL` must not give a row a new home.
   */
  readonly placesOldKeys: boolean;
}

export interface TableDesign {
  readonly label: string;
  /** By shard. */
  readonly names: readonly { readonly schema: string; readonly name: string }[];
  /** Undefined for a reference table, which every database has whole. */
  readonly placement?: Placement;
  /** PostgreSQL: other tables inherit from this one. Each is in the design by itself, so their rows are left out here. */
  readonly isInherited: boolean;
  readonly columns: readonly Field[];
  /** The columns by which rows are found. Where no key is unique, the rows that share these values move as one. */
  readonly key: readonly string[];
  readonly isKeyUnique: boolean;
  /** The key, if it is one integer. */
  readonly id?: string;
  readonly links: readonly Link[];
}

export type Design = readonly TableDesign[];

export function fieldOf({ columns }: Pick<TableDesign, 'columns'>, name: string): Field {
  return columns.find((column) => column.name === name)!;
}

export function isRequired(table: Pick<TableDesign, 'columns'>, columns: readonly string[]): boolean {
  return columns.every((name) => !fieldOf(table, name).isNullable);
}

/** The places of the tables in the design, each after its owners. */
export function ownersFirst(design: Design): number[] {
  const ordered = new Set<number>();
  const visit = (at: number) => {
    if (ordered.has(at)) return;
    for (const { parent } of design[at]!.placement?.owners ?? []) visit(parent);
    ordered.add(at);
  };
  design.forEach((_, at) => visit(at));
  return [...ordered];
}
