import { SnowleaseError } from '../error.js';
import type { Row } from '../objects.js';

/**
 * Fails at set-up if an ORM lacks an undocumented member that its adapter uses, so that an untested version cannot
 * silently skip a hook. `members` is a list of names or dotted paths, separated by spaces.
 */
export function requireMembers(supportedVersions: string, owner: unknown, members: string): void {
  const valueAt = (path: string) =>
    path.split('.').reduce((value, name) => (value as Row | undefined)?.[name], owner);
  const missing = members.split(/\s+/).filter((path) => valueAt(path) == null);
  if (missing.length === 0) return;
  const message = `This adapter supports ${supportedVersions}. What it was given lacks ${missing.join(', ')}.`;
  throw new SnowleaseError('UNSUPPORTED', message);
}
