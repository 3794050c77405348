export type Values = Record<string, unknown>;

/** False for dates, decimals, bytes, field references and Prisma's other special values. */
export function isPlain(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Most of Prisma's arguments take one object or a list. Anything else is left for Prisma to refuse. */
export function objectsIn(value: unknown): Values[] {
  if (Array.isArray(value)) return value.filter(isPlain);
  return isPlain(value) ? [value] : [];
}
