// pg answers whatever a server asks for, and takes `channel_binding=require` as a wish. It has no hook for a login, so
// this listens to the messages on its connection, ahead of pg itself. test/cli/urls.long.test.ts notices if they change.
import type { Client, ClientConfig } from 'pg';

export interface AuthDemands {
  /** As `require_auth` names them. Undefined allows all. */
  readonly methods: readonly string[] | undefined;
  readonly channelBinding: boolean;
}

/** A client that hangs up, before it sends any form of the password, on a server that does not meet the demands. */
export function demandingClient(
  Base: typeof Client,
  { methods, channelBinding }: AuthDemands,
): typeof Client {
  if (!methods && !channelBinding) return Base;
  return class extends Base {
    constructor(config?: string | ClientConfig) {
      super(config);
      const { connection } = this;
      const check = (method: string, isBound = false) => {
        const isAllowed = methods?.includes(method) ?? true;
        if (isAllowed && (isBound || !channelBinding)) return;
        const demand = isAllowed ? 'channel_binding' : 'require_auth';
        connection.stream.destroy();
        connection.emit(
          'error',
          new Error(`the server's login method is "${method}", which does not meet ${demand}`),
        );
      };
      // Until SCRAM has ended, the server has not shown that it knows the password.
      let isDone = false;
      const onPassword = (method: string) => () => {
        check(method);
        isDone = true;
      };
      connection
        .on('authenticationCleartextPassword', onPassword('password'))
        .on('authenticationMD5Password', onPassword('md5'))
        .on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) =>
          check('scram-sha-256', mechanisms.includes('SCRAM-SHA-256-PLUS')),
        )
        .on('authenticationSASLFinal', () => (isDone = true))
        .once('readyForQuery', () => isDone || check('none'));
    }
  };
}
