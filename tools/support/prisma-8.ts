import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createPostgresControlClient } from '@prisma/orm-postgres/control';
import { defineConfig } from '@snowlease/prisma/8/config';

/** A client whose contract is emitted at run time, too late to give it types. */
// oxlint-disable-next-line typescript/no-explicit-any
export type UntypedClient = any;

const HEADING = '// use prisma-8\ncapabilities {\n  +postgres15\n  +postgresDriver\n}\n';

/** What `prisma contract emit` does with a configuration, in this process. It throws with the diagnostics. */
export async function emit({ extensions, contract }: ReturnType<typeof defineConfig>) {
  const client = createPostgresControlClient({ extensions });
  const result = await client.emit({ contractConfig: contract as never });
  if (result.ok) return result.value;
  const { diagnostics, why } = result.failure;
  throw new Error(diagnostics?.diagnostics.map(({ message }) => message).join('\n') ?? why);
}

/** `emit` for the text of some models. */
export async function emitModels(models: string, configure = defineConfig) {
  const folder = mkdtempSync(join(tmpdir(), 'snowlease-contract-'));
  try {
    writeFileSync(join(folder, 'contract.prisma'), HEADING + models);
    return await emit(configure({ contract: join(folder, 'contract.prisma') }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
