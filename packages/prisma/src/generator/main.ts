#!/usr/bin/env node
// The generator `snowlease-prisma`. It runs after Prisma's own, and edits the client that Prisma has just written.
// Followed by another generator's command, it runs that one with IDs as strings instead.
import helper from '@prisma/generator-helper';
import { readModels } from '../schema.js';
import { clientsOf } from './clients.js';
import { editClient } from './edit-client.js';
import { idFieldsByType } from './id-fields.js';
import { runWithStringIds } from './string-model.js';

const command = process.argv.slice(2).join(' ');
if (command) runWithStringIds(command);
else
  helper.generatorHandler({
    onManifest: () => ({ prettyName: 'Snowflake IDs as strings', defaultOutput: '.' }),
    async onGenerate(options) {
      const idFields = idFieldsByType(readModels(options.datamodel), options.dmmf);
      for (const client of clientsOf(options)) await editClient(client, idFields);
    },
  });
