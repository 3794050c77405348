// What the adapter reads from a contract, which is Prisma 8's compiled schema.
import type { SqlModelStorage, SqlStorage } from '@prisma/orm-family-sql/contract/types';
import type { Contract } from '@prisma/orm-framework/contract/types';
import { SnowleaseError } from '@snowlease/core';
import { isPlain } from '@snowlease/core/adapter/internal';
import { ID_CODEC, ID_GENERATOR } from './codec.js';

export type SqlContract = Contract<SqlStorage>;

export interface Column {
  readonly namespace: string;
  readonly table: string;
  readonly name: string;
  /** Both are absent for a column that no field stands for. */
  model?: string;
  field?: string;
  readonly isId: boolean;
  readonly isInteger: boolean;
  readonly isNullable: boolean;
  isFilled: boolean;
}

const keyOf = (...names: (string | undefined)[]) => JSON.stringify(names);
const labelOf = ({ model, field, table, name }: Column) => `${model ?? table}.${field ?? name}`;
const invalid = (message: string) => new SnowleaseError('INVALID_OPTION', message);

const tablesOf = ({ storage }: SqlContract) =>
  Object.entries(storage.namespaces).flatMap(([namespace, { entries }]) =>
    Object.entries(entries.table ?? {}).map(([name, table]) => ({ namespace, name, table })),
  );

const modelsOf = ({ domain }: SqlContract) =>
  Object.values(domain.namespaces).flatMap(({ models }) => Object.entries(models));

/** Every column of the contract. It throws if an ID could be missing, rounded or made up. */
export function readColumns(contract: SqlContract): Column[] {
  const columns = new Map<string, Column>();
  for (const { namespace, name: table, table: definition } of tablesOf(contract)) {
    for (const [name, { codecId, dataType, nullable, many }] of Object.entries(definition.columns)) {
      const [isId, isInteger] = [codecId === ID_CODEC, /^pg\/int[248]$/.test(dataType) && !many];
      const column = { namespace, table, name, isId, isInteger, isNullable: nullable, isFilled: false };
      columns.set(keyOf(namespace, table, name), column);
    }
  }
  const columnOf = (model: { storage: object } | undefined, field: string | undefined) => {
    const { namespaceId, table, fields }: Partial<SqlModelStorage> = model?.storage ?? {};
    return columns.get(keyOf(namespaceId, table, fields?.[field ?? '']?.column));
  };
  for (const [name, model] of modelsOf(contract)) {
    for (const field of Object.keys(model.fields))
      Object.assign(columnOf(model, field) ?? {}, { model: name, field });
  }
  if (![...columns.values()].some(({ isId }) => isId)) {
    throw invalid(
      "No field has the type snowlease.Id. Prisma 8 ignores Prisma 7's mark /// @snowflake, so write each key as " +
        '"id snowlease.Id @id", and run "prisma contract emit".',
    );
  }

  for (const { ref, onCreate, onUpdate } of contract.execution?.mutations.defaults ?? []) {
    const column = columns.get(keyOf(ref.namespace, ref.entry, ref.field));
    if (!column) continue;
    if (onUpdate?.id === ID_GENERATOR) throw invalid(`${labelOf(column)} cannot get a new ID at an update.`);
    column.isFilled = onCreate?.id === ID_GENERATOR;
  }

  for (const { table } of tablesOf(contract)) {
    for (const { source, target } of table.foreignKeys) {
      source.columns.forEach((name, at) =>
        checkReference(
          columns.get(keyOf(source.namespaceId, source.tableName, name)),
          columns.get(keyOf(target.namespaceId, target.tableName, target.columns[at])),
        ),
      );
    }
  }
  // A relation need not have a foreign key in the database.
  for (const [, model] of modelsOf(contract)) {
    for (const relation of Object.values(model.relations)) {
      if (relation.cardinality !== 'N:1' || !('on' in relation)) continue;
      const { to, on } = relation;
      const target = contract.domain.namespaces[to.namespace]?.models[to.model];
      on.localFields.forEach((field, at) =>
        checkReference(columnOf(model, field), columnOf(target, on.targetFields[at])),
      );
    }
  }
  return [...columns.values()];
}

function checkReference(from: Column | undefined, to: Column | undefined): void {
  if (!from || !to) return;
  const problem = from.isFilled
    ? 'would be given a new ID'
    : to.isId && !from.isId && 'would not hold its IDs as strings';
  if (problem) {
    throw invalid(
      `${labelOf(from)} refers to ${labelOf(to)}, but ${problem}. Give it the type snowlease.Ref.`,
    );
  }
}

/** Checks the option `shardFrom`, and gives the column that it names in each model. */
export function shardColumns(columns: Column[], shardFrom: unknown = {}): Column[] {
  if (!isPlain(shardFrom))
    throw invalid("shardFrom must map models to fields, as { Order: 'customerId' } does.");
  return Object.entries(shardFrom).flatMap(([model, field]) => {
    const own = columns.filter((column) => column.model === model);
    if (!own.some(({ isFilled }) => isFilled)) {
      throw invalid(`shardFrom names ${model}, but no model of that name gets Snowflake IDs.`);
    }
    const named = own.filter((column) => column.field === field);
    if (named.length > 0 && named.every(({ isInteger, isFilled }) => isInteger && !isFilled)) return named;
    throw invalid(
      `shardFrom names ${model}.${String(field)}, but needs a snowlease.Ref, BigInt or Int field.`,
    );
  });
}
