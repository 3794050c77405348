import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { SnowleaseError } from '@snowlease/core';
import { SUPPORTED } from '../internals.js';
import { RUNTIME, type GeneratedClient } from './clients.js';
import { TypeEditor } from './edit-types.js';
import type { IdFields } from './id-fields.js';

/** Where the constructor's options are declared: an interface, or on Prisma 7.0 the part that its two forms share. */
const OPTIONS =
  /^ *export (?:interface PrismaClient(?:Base)?Options |type PrismaClientOptions = \(\{[^]*?^\}\) & )\{$/m;
const OPTION = `
  /**
   * The options of the lease that Snowflake IDs are made under.
   */
  snowlease?: import('${RUNTIME}').PrismaSnowflakeOptions`;

/** Changes a client's types and its class together. If any part is not as expected, it throws and changes nothing. */
export async function editClient(client: GeneratedClient, idFields: IdFields): Promise<void> {
  const { folder, sources, main } = client;
  const paths = (await readdir(folder, { recursive: true })).map((path) => path.replaceAll(sep, '/'));
  const types = new TypeEditor(idFields);
  const missed = new Set(['the class', 'the options']);
  const edited = new Map<string, string>();

  for (const path of paths.filter((each) => sources.test(each))) {
    const text = await readFile(join(folder, path), 'utf8');
    const wrapped = client.wrapClass(text);
    if (wrapped === text && text.includes('getPrismaClient(')) missed.add(`the class in ${path}`);
    if (wrapped !== text && main.test(path)) missed.delete('the class');
    if (OPTIONS.test(text)) missed.delete('the options');
    edited.set(path, types.edit(wrapped).replace(OPTIONS, `$&${OPTION}`));
  }

  const all = [...missed, ...types.pending];
  if (all.length > 0) {
    throw new SnowleaseError(
      'UNSUPPORTED',
      `The client in ${folder} is not as snowlease-prisma expects, so its IDs are still bigints and nothing fills ` +
        `them. Not recognised: ${all.slice(0, 5).join(', ')}${all.length > 5 ? ` and ${all.length - 5} more` : ''}. ` +
        `The generator supports ${SUPPORTED}, straight after Prisma's own has run.`,
    );
  }
  for (const [path, text] of edited) await writeFile(join(folder, path), text);
}
