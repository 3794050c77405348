/** The tables that every fixture maps. `prefix` is a schema and its dot. An old key may be negative. */
export function createTables(dialect?: string, prefix = ''): string[] {
  // SQLite ignores the length of a VARCHAR.
  const lengthCheck = dialect === 'sqlite' ? 'CONSTRAINT "too long" CHECK (length(name) <= 100)' : '';
  return [
    `CREATE TABLE ${prefix}customers (
      id BIGINT NOT NULL PRIMARY KEY CHECK (id <> 0),
      email VARCHAR(100) NOT NULL UNIQUE,
      name VARCHAR(100) NOT NULL DEFAULT 'unnamed' ${lengthCheck}
    )`,
    `CREATE TABLE ${prefix}orders (
      id BIGINT NOT NULL PRIMARY KEY CHECK (id <> 0),
      customer_id BIGINT NOT NULL,
      label VARCHAR(100) NOT NULL,
      ref_id BIGINT,
      amount BIGINT,
      FOREIGN KEY (customer_id) REFERENCES ${prefix}customers (id) ON DELETE CASCADE
    )`,
  ];
}

/** For JSON and arrays. Its key has no check against 0, as in a table that is older than the adapter. */
export function createNotes(dialect: string): string {
  const arrays = dialect === 'postgres' ? ', ref_ids BIGINT[], other_ids BIGINT[]' : '';
  const json = dialect === 'mysql' ? 'JSON' : 'JSONB';
  return `CREATE TABLE notes (id BIGINT NOT NULL PRIMARY KEY, title VARCHAR(100), doc ${json}${arrays})`;
}
