import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runSql, scratchDatabase, startBinary, type ServerKind } from '@snowlease/test-servers';

/** An authority, a stranger, a client's certificate, and a server's that names 127.0.0.1 and not localhost. */
export function makeCertificates() {
  const folder = mkdtempSync(join(tmpdir(), 'snowlease-tls-'));
  const make = (name: string, ...more: string[]) => {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${name}`;
    const args = [...request.split(' '), '-keyout', `${name}.key`, '-out', `${name}.pem`, ...more];
    execFileSync('openssl', args, { cwd: folder, stdio: 'pipe' });
  };
  const signed = ['-CA', 'ca.pem', '-CAkey', 'ca.key', '-addext', 'basicConstraints=CA:FALSE'];
  make('ca');
  make('stranger');
  make('client', ...signed);
  make('server', ...signed, '-addext', 'subjectAltName=IP:127.0.0.1');
  const rules = [
    'host all postgres,anyone 127.0.0.1/32 scram-sha-256',
    'hostssl all encrypted 127.0.0.1/32 scram-sha-256',
    'hostssl all certified 127.0.0.1/32 scram-sha-256 clientcert=verify-ca',
  ];
  writeFileSync(join(folder, 'hba.conf'), rules.join('\n'));

  // Root runs the servers as nobody, and PostgreSQL reads only a key of its own.
  chmodSync(folder, 0o755);
  if (process.getuid?.() === 0)
    for (const name of readdirSync(folder)) chownSync(join(folder, name), 65534, 65534);
  return { folder, remove: () => rmSync(folder, { recursive: true }) };
}

/** A server without TLS until `turnTlsOn`. After that `encrypted` needs TLS to log in, and `certified` a certificate too. */
export async function startTlsServer(kind: ServerKind, folder: string) {
  const at = (name: string) => join(folder, name);
  const mysqlFiles = [
    `--ssl-ca=${at('ca.pem')}`,
    `--ssl-cert=${at('server.pem')}`,
    `--ssl-key=${at('server.key')}`,
  ];
  const postgresFiles = [
    `--ssl_ca_file=${at('ca.pem')}`,
    `--ssl_cert_file=${at('server.pem')}`,
    `--ssl_key_file=${at('server.key')}`,
  ];
  const [off, on] = {
    postgres: [[], ['--ssl=on', ...postgresFiles, `--hba_file=${at('hba.conf')}`]],
    mysql: [['--tls-version='], ['--tls-version=TLSv1.2,TLSv1.3', ...mysqlFiles]],
    mariadb: [['--skip-ssl'], ['--ssl', ...mysqlFiles]],
  }[kind];
  const server = await startBinary(kind, off);
  if (!server) return undefined;

  const database = await scratchDatabase(server.url, 'tls');
  for (const [user, demand] of Object.entries({ anyone: 'NONE', encrypted: 'SSL', certified: 'X509' })) {
    const statements =
      kind === 'postgres'
        ? [`CREATE USER ${user} SUPERUSER PASSWORD 'secret'`]
        : [`CREATE USER ${user} IDENTIFIED BY 'secret' REQUIRE ${demand}`, `GRANT ALL ON *.* TO ${user}`];
    await runSql(server.url, ...statements);
  }
  const { protocol, port } = new URL(server.url);
  return {
    urlOf: (user: string, query: string, host = '127.0.0.1') =>
      `${protocol}//${user}:secret@${host}:${port}/${database.name}?${query.replaceAll('$', `${folder}/`)}`,
    turnTlsOn: () => server.crash().then(() => server.restart(on)),
    stop: () => server.stop(),
  };
}
