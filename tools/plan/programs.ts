// The servers' own clients and dump programs, and the built command.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../packages/cli/dist/main.js', import.meta.url));

export const isMysql = (url: string) => url.startsWith('mysql:');

export async function execute(program: string, args: string[], input = '') {
  const child = spawn(program, args);
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, stdout, stderr };
}

async function outputOf(running: ReturnType<typeof execute>): Promise<string> {
  const { code, stdout, stderr } = await running;
  if (code !== 0) throw new Error(`Exit code ${code}: ${stderr || stdout}`);
  return stdout;
}

function mysqlLogin(url: string) {
  const { hostname, port, username, password, pathname } = new URL(url);
  return [
    `-h${hostname}`,
    `-P${port}`,
    `-u${username}`,
    `-p${decodeURIComponent(password)}`,
    pathname.slice(1),
  ];
}

/** Gives a file's text to psql or mysql. Unless `stop` is true, psql goes on after an error. */
export function tryScript({ url }: { url: string }, sql: string, stop = true) {
  return isMysql(url)
    ? execute('mysql', mysqlLogin(url), sql)
    : execute('psql', [url, '-qX', '-v', `ON_ERROR_STOP=${stop}`], sql);
}

export function runScript(database: { url: string }, sql: string) {
  return outputOf(tryScript(database, sql));
}

/** Kills psql with no warning once its messages meet the condition. Returns the last of them. */
export async function killScriptWhen(
  { url }: { url: string },
  sql: string,
  isDue: (messages: string) => boolean,
) {
  const child = spawn('psql', [url, '-qX'], { stdio: ['pipe', 'ignore', 'pipe'] });
  child.stdin.on('error', () => {}).end(sql);
  let messages = '';
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    if (isDue((messages += chunk))) child.kill('SIGKILL');
  });
  const [, signal] = await once(child, 'close');
  if (signal !== 'SIGKILL') throw new Error(`It ended before it was killed: ${messages}`);
  return messages.trim().split('\n').at(-1);
}

/** The server's own dump, with nothing that differs between two equal databases. */
export async function dump({ url }: { url: string }, part: 'schema' | 'data') {
  const mysqlPart = part === 'schema' ? ['--no-data', '--routines'] : ['--no-create-info', '--skip-triggers'];
  const output = await outputOf(
    isMysql(url)
      ? execute('mariadb-dump', ['--compact', ...mysqlPart, ...mysqlLogin(url)])
      : execute('pg_dump', [url, `--${part}-only`, '--exclude-schema=snowlease']),
  );
  return output
    .replace(/^\\(?:un)?restrict .*\n/gm, '')
    .replaceAll(new URL(url).pathname.slice(1), 'database');
}

/** What a command prints under --json. It must succeed. */
export async function snowlease({ url }: { url: string }, ...args: string[]) {
  return JSON.parse(await outputOf(execute(process.execPath, [MAIN, ...args, '--json', '--url', url])));
}

/** The status of each of doctor's findings on columns. Its exit code also depends on the server's settings. */
export async function columnFindings({ url }: { url: string }, ...args: string[]): Promise<string[]> {
  const { stdout } = await execute(process.execPath, [
    MAIN,
    'doctor',
    '--all',
    ...args,
    '--json',
    '--url',
    url,
  ]);
  return JSON.parse(stdout).findings.flatMap(({ check, status }) => (check === 'column' ? status : []));
}
