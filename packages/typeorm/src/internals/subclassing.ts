export type Method<Self> = (this: Self, ...args: unknown[]) => unknown;

/** By method name: makes a replacement from the original. A method that the object lacks is left out. */
export type Overrides<Self> = Record<string, (original: Method<Self>) => Method<Self>>;

/**
 * Returns a function that moves an object to a subclass of its own class, so that no shared prototype is changed,
 * and a copy made with `new this.constructor()` keeps the overrides.
 */
export function subclassing<Self extends object>(overrides: Overrides<Self>): (instance: Self) => Self {
  const subclasses = new Map<unknown, object>();
  return (instance) => {
    const Base = instance.constructor as new () => object;
    let prototype = subclasses.get(Base);
    if (!prototype) {
      const Extended = class extends Base {};
      prototype = Extended.prototype;
      for (const [name, replace] of Object.entries(overrides)) {
        const original = Reflect.get(prototype, name) as Method<Self> | undefined;
        if (original) Reflect.set(prototype, name, replace(original));
      }
      subclasses.set(Base, prototype).set(Extended, prototype);
    }
    return Object.setPrototypeOf(instance, prototype) as Self;
  };
}
