import type { ServerKind } from '@snowlease/test-servers';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { withDatabase } from '../../packages/cli/src/database/database.ts';
import { requireTarget } from '../../packages/cli/src/database/target.ts';
import { canStart, realServers } from '../support/databases.ts';
import { run } from './run.ts';
import { makeCertificates, startTlsServer } from './tls-server.ts';

const { folder, remove } = makeCertificates();
afterAll(remove);
afterEach(() => void vi.unstubAllEnvs());

// In these queries, $ is the folder of the certificates.
const UNCHECKED = [
  'sslmode=no-verify',
  'SSLMode=+Require+&uselibpqcompat=true',
  'sslaccept=accept_invalid_certs',
  'sslmode=require&sslaccept=accept_invalid_certs',
  'ssl={"rejectUnauthorized":false}',
  'useSSL=true&requireSSL=true&verifyServerCertificate=false',
  'tls=skip-verify',
  'ssl=no-verify&tlsVersions=TLSv1.3,TLSv1.2',
];
/** These check the certificate on PostgreSQL, as pg does, and not on MySQL, as its own client does not. */
const BY_DIALECT = [
  'sslmode=require',
  'sslmode=prefer',
  'sslmode=allow',
  'ssl-mode=REQUIRED',
  'sslMode=PREFERRED',
  'useSSL=TRUE',
  'requiressl=1',
  'channel_binding=require',
];
const ISSUER = ['sslmode=verify-ca', 'ssl-mode=VERIFY_CA', 'useSSL=true&verifyServerCertificate=true'];
const IDENTITY = [
  'sslmode=verify-full',
  'sslMode=VERIFY_IDENTITY',
  'ssl=true',
  'SSL=1',
  'tls=true',
  'sslaccept=strict',
  'ssl={"verifyIdentity":true}',
  'sslmode=verify-full&sslaccept=accept_invalid_certs',
];
const CHECKED = [
  ...ISSUER,
  ...IDENTITY,
  'ssl={}',
  'ssl=Amazon%20RDS',
  'sslrootcert=system',
  'ssl-ca=$stranger.pem',
];
const PLAIN = [
  '',
  'sslmode=disable',
  'ssl-mode=DISABLED',
  'ssl=false',
  'useSSL=false&requireSSL=false',
  'sslmode=disable&sslrootcert=$absent.pem&sslaccept=accept_invalid_certs',
];

const connect = (url: string) => withDatabase(requireTarget({ url }), (database) => database.now());
const expectAccepted = (url: string) => expect(connect(url)).resolves.toBeGreaterThan(0);
const expectRefused = (url: string, reason: RegExp) =>
  expect(connect(url)).rejects.toMatchObject({
    code: 'STORE_DENIED',
    message: expect.stringMatching(reason),
  });

// TLS is a setting of the whole server, so each kind gets one of its own.
describe.each(realServers.filter(({ name }) => canStart(name)))('on $name', ({ name, dialect }) => {
  let server: NonNullable<Awaited<ReturnType<typeof startTlsServer>>>;
  beforeAll(async () => {
    server = (await startTlsServer(name as ServerKind, folder))!;
    return server.stop;
  });
  const byDialect = {
    postgres: { checked: BY_DIALECT, unchecked: [] },
    mysql: { checked: [], unchecked: BY_DIALECT },
  }[dialect];
  // A first login to MySQL 8 in plain text needs the server's key.
  const plain = (query: string) =>
    server.urlOf('anyone', dialect === 'mysql' ? `${query}&allowPublicKeyRetrieval=true` : query);

  describe('without TLS', () => {
    test.each([...UNCHECKED, ...BY_DIALECT, ...CHECKED, 'sslcert=$ca.pem'])('%s does not connect', (query) =>
      expectRefused(plain(query), /nothing was sent in plain text/),
    );

    test.each(PLAIN)('"%s" connects', (query) => expectAccepted(plain(query)));

    test.each(['doctor', 'workers', 'generate'])('%s exits with 3, and gives the remedy', async (command) => {
      const result = await run([command, '--url', plain('sslaccept=strict')]);
      expect(result).toMatchObject({
        code: 3,
        stdout: '',
        stderr: expect.stringContaining('sslmode=disable'),
      });
    });

    test.runIf(dialect === 'postgres').each([
      ['PGSSLMODE', ' Require '],
      ['PGREQUIRESSL', '1'],
    ])('%s="%s" demands TLS, unless the URL turns it off', async (variable, value) => {
      vi.stubEnv(variable, value);
      await expectRefused(plain(''), /nothing was sent in plain text/);
      await expectAccepted(plain('sslmode=disable'));
    });

    test("libpq's variables neither cancel a URL's demand, nor make one by naming a file", async () => {
      vi.stubEnv('PGSSLMODE', 'disable').stubEnv('PGSSLROOTCERT', `${folder}/ca.pem`);
      await expectRefused(plain('sslaccept=strict'), /nothing was sent in plain text/);
      await expectAccepted(plain(''));
    });
  });

  describe('with TLS', () => {
    beforeAll(() => server.turnTlsOn());
    const url = (query: string, host?: string) => server.urlOf('encrypted', query, host);

    test('the user of these tests cannot log in without it', () =>
      expectRefused(plain('').replace('anyone', 'encrypted'), /no encryption|Access denied/));

    test.each([...UNCHECKED, ...byDialect.unchecked])('%s encrypts', (query) => expectAccepted(url(query)));

    test.each([...CHECKED, ...byDialect.checked])('%s refuses an unknown issuer', (query) =>
      expectRefused(url(query), /certificate.*sslrootcert/),
    );

    test.each(IDENTITY)('%s takes the host that the certificate names, and no other', async (query) => {
      await expectAccepted(url(`${query}&sslrootcert=$ca.pem`));
      await expectRefused(url(`${query}&sslrootcert=$ca.pem`, 'localhost'), /does not match/);
    });

    test.each(ISSUER)('%s takes any host of the issuer', (query) =>
      expectAccepted(url(`${query}&ssl-ca=$ca.pem`, 'localhost')),
    );

    test("with no key, sslcert is the server's issuer, as in Prisma", async () => {
      await expectAccepted(url('sslaccept=strict&sslcert=$ca.pem'));
      await expectRefused(url('sslaccept=strict&sslcert=$stranger.pem'), /certificate/);
    });

    test("with a key, sslcert is the client's certificate", async () => {
      await expectAccepted(
        server.urlOf('certified', 'sslrootcert=$ca.pem&sslcert=$client.pem&sslkey=$client.key'),
      );
      await expectRefused(
        server.urlOf('certified', 'sslrootcert=$ca.pem'),
        /client certificate|Access denied/,
      );
    });

    test.runIf(dialect === 'postgres')('PGSSLMODE and PGSSLROOTCERT work together', async () => {
      vi.stubEnv('PGSSLMODE', 'verify-full').stubEnv('PGSSLROOTCERT', `${folder}/ca.pem`);
      await expectAccepted(url(''));
      await expectRefused(url('sslrootcert=$stranger.pem'), /certificate/);
    });

    test("generate's lease uses it too", async () => {
      const env = { DATABASE_URL: url('ssl=true'), NODE_EXTRA_CA_CERTS: `${folder}/ca.pem` };
      expect(await run(['generate'], { env })).toMatchObject({
        code: 0,
        lines: [expect.stringMatching(/^\d+$/)],
      });
    });
  });
});
