type Member = (...args: unknown[]) => unknown;

/** A stand-in for `target` with some members replaced. The others still run on `target` itself, which is not changed. */
export function overriding<Target extends object>(target: Target, overrides: object): Target {
  // ORMs look methods up at every statement, so each is bound once.
  const bound = oncePerObject((member: Member) =>
    // A class, such as a pool's `Client`, has a capital and needs no `this`.
    /^[A-Z]/.test(member.name) ? member : member.bind(target),
  );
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

/** Gives one result for each object, since ORMs tell connections apart by identity. */
export function oncePerObject<Given extends object>(make: (given: Given) => Given): (given: Given) => Given {
  const made = new WeakMap<Given, Given>();
  return (given) => made.get(given) ?? made.set(given, make(given)).get(given)!;
}
