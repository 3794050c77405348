// `npm run example -- <name>`: runs an example on throwaway databases until Ctrl-C.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPglite } from '@snowlease/test-servers';
import { exampleNamed } from './applications.ts';
import { runScript, scriptOf } from './instance.ts';
import { interruption, withDatabases } from './throwaway.ts';

const example = exampleNamed(process.argv[2]);
const interrupted = interruption();

async function serve(urls: string[]) {
  const environment = await example.environment(urls);
  // Hide the password of a server that came from the environment, since it is a real one.
  for (const [name, value] of Object.entries(environment)) {
    console.log(`${name}=${value.replace(/:(?!throwaway-secret@)[^:/@]*@/g, ':…@')}`);
  }
  if (example.seed) process.stdout.write((await runScript(example, example.seed, environment)).stdout);
  if (interrupted.aborted) return;

  const env = { ...process.env, DATABASE_URL: undefined, ...environment };
  const child = spawn(process.execPath, [scriptOf(example)], { env, stdio: 'inherit' });
  interrupted.addEventListener('abort', () => child.kill('SIGTERM'));
  const [code] = await once(child, 'exit');
  process.exitCode = code ?? 1;
}

if (example.embedded) {
  const pglite = await startPglite();
  await serve([pglite.url]).finally(() => pglite.stop());
} else {
  await withDatabases(example, serve);
}
