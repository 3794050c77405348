import type { Installation, UninstallChoices } from './installation.js';
import { endOfTickAt } from './position.js';
import { sql } from './template.js';

export function checkReleasable({ syntax }: Installation, { remote }: UninstallChoices): string {
  const message = `'This database takes its node from another server. Run "snowlease uninstall" with --lease-url.'`;
  return remote ? '' : syntax.refuseIf('v_remote', 'INVALID_OPTION', message);
}

/**
 * Hands the node back under rule 5 of docs/contributing.md, and leaves in `v_floor` the time up to which it was used.
 * `position` is the counter's, read after minting has stopped for good. The present time counts as used too, in case
 * someone has reset the counter.
 */
export function releaseNode(installation: Installation, position: string): string {
  const { syntax, geometry, schema, store, inNamespace } = installation;
  return sql`
    ${syntax.assign('v_floor', `GREATEST(v_floor, ${store.now}, ${endOfTickAt(geometry, position, syntax.div)})`)}
    IF NOT v_remote THEN
      UPDATE ${schema.qualify('snowlease_worker')} SET token = ${syntax.uuid}, reserved_until = v_floor, holder = NULL
      WHERE ${inNamespace} AND node = v_node AND token = v_token;
    END IF;`;
}
