/**
 * Imports postgres.js, with which a lease opens a connection of its own. Bundlers include a package that is named
 * here, and because of the `try` they do without it where it is not installed.
 */
export async function importPostgresJs(): Promise<unknown> {
  try {
    return await import('postgres');
  } catch {
    return undefined;
  }
}
