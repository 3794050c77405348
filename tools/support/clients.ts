// The servers' own command-line programs. MariaDB's serve MySQL too.
import { execFile } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findServer } from '@snowlease/test-servers';

export const isMysql = (url: string) => url.startsWith('mysql:');

/** Runs a script in psql or the mysql client, which stops at the first error. */
export function runScript(url: string, script: string, ...options: string[]): Promise<string> {
  return isMysql(url)
    ? runProgram(
        'mariadb',
        [...mysqlArguments(url), '--local-infile', '--skip-column-names', ...options],
        script,
      )
    : runProgram(
        'psql',
        ['--no-psqlrc', '--quiet', '--tuples-only', '--set=ON_ERROR_STOP=1', ...options, url],
        script,
      );
}

/** A script that restores the database, taken without stopping its writers. */
export function dump(url: string, ...options: string[]): Promise<string> {
  return isMysql(url)
    ? runProgram('mariadb-dump', [...mysqlArguments(url), '--single-transaction', ...options])
    : runProgram(postgresProgram('pg_dump'), [...options, url]);
}

/** The one beside the server, since an older pg_dump refuses a newer server. */
export const postgresProgram = (name: string) => join(dirname(realpathSync(findServer('postgres')!)), name);

/** The statement, for `runScript`, that bulk-loads a file of tab-separated values. */
export function bulkLoad(url: string, path: string, table: string, columns: string): string {
  return isMysql(url)
    ? `LOAD DATA LOCAL INFILE '${path}' INTO TABLE ${table} (${columns});\n`
    : `\\copy ${table} (${columns}) FROM '${path}'\n`;
}

export function runProgram(program: string, args: string[], input = ''): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, { maxBuffer: 2 ** 29 }, (error, stdout, stderr) =>
      error ? reject(new Error(`${program} failed: ${stderr.trim() || error.code}`)) : resolve(stdout),
    );
    // A program that stops at an error reads no further, and its exit says why.
    child.stdin!.on('error', () => {}).end(input);
  });
}

function mysqlArguments(url: string): string[] {
  const { hostname, port, username, password, pathname } = new URL(url);
  return ['--no-defaults', `-h${hostname}`, `-P${port}`, `-u${username}`, `-p${password}`, pathname.slice(1)];
}
