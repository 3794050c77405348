import { leaseTablesSql } from '@snowlease/core';
import type { Command } from 'commander';
import { addDatabaseOptions, chooseDialect, type DatabaseOptions } from '../database/target.js';
import { print, printJson } from '../output.js';
import { setAction, type WithJson } from '../action.js';

interface Options extends DatabaseOptions {
  segments?: boolean;
}

export function addSchema(program: Command): void {
  const command = program
    .command('schema')
    .summary("print the lease tables' DDL")
    .description('Print the statements that create the lease tables, for a migration. It does not connect.')
    .argument('[dialect]', "postgres, mysql or mariadb (default: the URL's)")
    .option('--segments', 'add the table of openSegments');
  setAction(addDatabaseOptions(command), schema);
}

async function schema(options: WithJson<Options>, [name]: string[]): Promise<void> {
  const dialect = chooseDialect(options, name);
  const statements = leaseTablesSql(dialect, {
    leaseSchema: options.leaseSchema,
    segments: options.segments,
  });
  await (options.json ? printJson({ dialect, statements }) : print([`${statements.join(';\n\n')};`]));
}
