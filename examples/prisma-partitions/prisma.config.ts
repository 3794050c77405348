import { defineConfig } from 'prisma/config';

// Only Prisma Migrate uses the schema engine, but `prisma generate` downloads it too unless this names a file
// that exists. Remove the line if you add Prisma Migrate.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;
process.env.CHECKPOINT_DISABLE = '1';

export default defineConfig({});
