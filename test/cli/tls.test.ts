import { afterAll, describe, expect, test } from 'vitest';
import { loginOf } from '../../packages/cli/src/database/tls/login.ts';
import { makeCertificates } from './tls-server.ts';

const { folder, remove } = makeCertificates();
afterAll(remove);

describe('before connecting', () => {
  const read = (rest: string) =>
    loginOf(`mysql://app@127.0.0.1/db${rest.replaceAll('$', `${folder}/`)}`, {
      check: 'none',
      variables: {},
    });

  test.each([
    ['?sslmode=requier', /"sslmode" has a value/],
    ['?sslmode=', /"sslmode" has a value/],
    ['?ssl', /"ssl" has a value/],
    ['?ssl={"key":"hunter2"', /"ssl" has a value/],
    ['?gssencmode=require', /"gssencmode" has a value/],
    ['?tls-version=SSLv3', /"tls-version" has a value/],
    ['?sslmod=require', /"sslmod" is not supported/],
    ['?encrypt=true', /"encrypt" is not supported/],
    ['?sslidentity=client.p12&sslpassword=hunter2', /"sslidentity" is not supported/],
    ['?a=1&amp;sslmode=require', /"amp;sslmode" is not supported/],
    ['?schema=public?sslmode=require', /out of place/],
    [';useSSL=true', /out of place/],
    ['&sslmode=require', /out of place/],
    ['?useSSL=false&sslMode=REQUIRED', /"sslMode" demands TLS and "useSSL" turns it off/],
    ['?sslrootcert=$absent.pem', /"sslrootcert" cannot be read \(ENOENT\)/],
    ['?sslrootcert=$hba.conf', /not in PEM format/],
  ])('%s is refused', (rest, reason) => {
    expect(() => read(rest)).toThrow(reason);
    expect(() => read(rest)).not.toThrow('hunter2');
  });

  test('the other parameters reach the driver as they were typed', () => {
    expect(read('?a=%2B+b&sslmode=require&c={"d":1}').url).toBe('mysql://app@127.0.0.1/db?a=%2B+b&c={"d":1}');
  });
});
