import { memoize } from '../objects.js';
import type { ReadPolicy } from './results.js';

export type StandIns<Client> = (client: Client, policy: ReadPolicy) => Client;
type Member = (...args: unknown[]) => unknown;

/**
 * Makes a driver's `withLosslessReads` from the members that it replaces. A client gets one stand-in for each policy,
 * since ORMs tell connections apart by identity.
 */
export function standIns<Client extends object>(
  overridesFor: (client: Client, policy: ReadPolicy) => Partial<Client>,
): StandIns<Client> {
  const madeFor = memoize<ReadPolicy, WeakMap<Client, Client>>(() => new WeakMap());
  return (client, policy) => {
    const made = madeFor(policy);
    let standIn = made.get(client);
    if (!standIn) {
      standIn = overriding(client, overridesFor(client, policy));
      made.set(client, standIn).set(standIn, standIn);
    }
    return standIn;
  };
}

/** An object with some members of `target` replaced. The others still run on `target` itself, which is not changed. */
export function overriding<Target extends object>(target: Target, overrides: Partial<Target>): Target {
  // A class, such as a pool's `Client`, has a capital and needs no `this`.
  const bound = memoize((member: Member) => (/^[A-Z]/.test(member.name) ? member : member.bind(target)));
  const others = new Proxy(target, {
    get(_, name) {
      const member: unknown = Reflect.get(target, name);
      return typeof member === 'function' ? bound(member as Member) : member;
    },
    set: (_, name, value) => Reflect.set(target, name, value),
  });
  // ORMs tell a pool from a connection by its members, so the stand-in must have none that the target lacks.
  const replaced = Object.entries(overrides).filter(([name]) => name in target);
  // A proxy is slow, so the overrides, which every statement uses, stand in front of it.
  return Object.setPrototypeOf(Object.fromEntries(replaced), others) as Target;
}
