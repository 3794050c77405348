import { queryStore } from '../../store/query-store.js';
import type { Driver } from '../driver.js';

type Parts<Client> = Pick<Driver<Client>, 'dialect' | 'recognises' | 'run'> &
  Partial<Driver<Client>> & { readonly readsRemedy: string };

/**
 * A driver whose client sends each statement by itself, to commit at once. The lease goes through that client, and
 * never through a transaction of it. Its reads are checked, and left as they are.
 */
export function sessionless<Client>(parts: Parts<Client>): Driver<Client> {
  return {
    openStore: (client, options) =>
      queryStore(parts.dialect, (sql, values) => parts.run(client, sql, values), options),
    withLosslessReads: (client) => client,
    onClose() {},
    ...parts,
  };
}
