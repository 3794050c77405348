import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import pg from 'pg';
import { onTestFinished } from 'vitest';

const { WebAssembly } = globalThis as never as { WebAssembly: Record<string, new (...args) => { exports }> };
const folder = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'));
const compiled = new WebAssembly.Module!(readFileSync(join(folder, 'schema_engine_bg.wasm')));
const { exports } = new WebAssembly.Instance!(compiled, { './schema_engine_bg.js': bindings });
const wasm = bindings as unknown as { __wbg_set_wasm(exports): void; SchemaEngine: typeof SchemaEngine };
wasm.__wbg_set_wasm(exports);
exports.__wbindgen_start();

const [CHAR, TEXT] = [18, 25];

/** The engine of Prisma Migrate, as WebAssembly: the CLI's own would be a download. PostgreSQL only. */
export async function migrateFor(url: string, content: string) {
  // The engine reads catalogue columns of type "char", which the driver adapter does not know.
  const pool = new pg.Pool({ connectionString: url });
  onTestFinished(() => pool.end());
  const query = pool.query.bind(pool);
  pool.query = (async (config) => {
    const result = await query(config as pg.QueryConfig);
    for (const field of result.fields ?? []) if (field.dataTypeID === CHAR) field.dataTypeID = TEXT;
    return result;
  }) as never;

  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool));
  const engine = await wasm.SchemaEngine.new({ datamodels: [['schema.prisma', content]] }, () => {}, adapter);
  const files = [{ path: 'schema.prisma', content }];
  const filters = { externalTables: [], externalEnums: [] };
  return {
    push: () => engine.schemaPush({ force: false, schema: { files }, filters }),
    reset: () => engine.reset({ filter: filters }),
    /** The schema as `prisma db pull` would rewrite it. */
    async pull() {
      const { schema } = await engine.introspect({
        schema: { files },
        baseDirectoryPath: '.',
        force: false,
        compositeTypeDepth: 0,
        namespaces: null,
      });
      return schema.files[0]!.content;
    },
    /** The SQL that would make the database match the schema. */
    async diff() {
      const { stdout } = await engine.diff({
        from: { tag: 'schemaDatasource', files, configDir: '.' },
        to: { tag: 'schemaDatamodel', files },
        script: true,
        exitCode: null,
        filters,
      });
      return stdout?.trim();
    },
  };
}
