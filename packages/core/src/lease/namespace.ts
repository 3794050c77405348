import { SnowleaseError } from '../error.js';
import type { LeaseSettings } from './settings.js';
import type { LeaseStore, NamespaceDefinition, PinnedNamespace } from './store.js';

/** Pins the namespace, or checks the settings against what it has pinned. Pass `seen` if that has just been read. */
export async function joinNamespace(
  store: LeaseStore,
  { namespace, definition }: LeaseSettings,
  seen?: PinnedNamespace,
): Promise<PinnedNamespace> {
  const pinned = seen ?? (await store.pin(namespace, definition));
  const differences = (Object.keys(definition) as (keyof NamespaceDefinition)[])
    .filter((name) => pinned[name] !== definition[name])
    .map((name) => `${name} is ${spell(pinned[name])} there and ${spell(definition[name])} here`);
  if (differences.length > 0) {
    throw new SnowleaseError(
      'NAMESPACE_MISMATCH',
      `Namespace "${namespace}" was set up differently: ${differences.join('; ')}. Generators that differ ` +
        'could repeat IDs. Use the stored settings, or another namespace if the IDs go to other columns.',
    );
  }
  return pinned;
}

function spell(value: string | number): string {
  return value === '' ? 'empty' : String(value);
}
