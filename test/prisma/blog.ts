import { PrismaMariaDb } from '@prisma/adapter-mariadb';
import { PrismaPg } from '@prisma/adapter-pg';
import { snowflake, type PrismaSnowflakeOptions } from '@snowlease/prisma';
import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest';
import { createDatabase, type TestDatabase, type TestServer } from '../support/databases.ts';
import { A, B } from '../support/ids.ts';
import { PrismaClient as MysqlClient } from './generated/mysql/client.ts';
import { PrismaClient } from './generated/postgresql/client.ts';

/** For a value that Prisma's types refuse, as one from a request may be. */
export const untyped = (value: unknown) => value as never;

export function clientFor(adapter: PrismaPg | PrismaMariaDb): PrismaClient {
  const Client = (adapter.provider === 'mysql' ? MysqlClient : PrismaClient) as typeof PrismaClient;
  return new Client({ adapter });
}

export const mariadbUrl = (url: string) =>
  `${url.replace('mysql:', 'mariadb:')}?allowPublicKeyRetrieval=true&connectionLimit=3`;

export const adapterFor = (url: string) =>
  url.startsWith('mysql:') ? new PrismaMariaDb(mariadbUrl(url)) : new PrismaPg(url);

function createTables(dialect: string) {
  const [json, serial] = dialect === 'mysql' ? ['JSON', 'BIGINT AUTO_INCREMENT'] : ['JSONB', 'BIGSERIAL'];
  const toAuthor = (column: string) => `FOREIGN KEY (${column}) REFERENCES authors (id)`;
  return [
    `CREATE TABLE authors (id BIGINT PRIMARY KEY, email VARCHAR(100) NOT NULL UNIQUE, meta ${json})`,
    `CREATE TABLE posts (post_key BIGINT PRIMARY KEY, title TEXT NOT NULL, author_id BIGINT NOT NULL,
      editor_id BIGINT, ${toAuthor('author_id')}, ${toAuthor('editor_id')})`,
    `CREATE TABLE notes (post_key BIGINT, id BIGINT, text TEXT NOT NULL, PRIMARY KEY (post_key, id),
      FOREIGN KEY (post_key) REFERENCES posts (post_key))`,
    `CREATE TABLE profiles (author_id BIGINT PRIMARY KEY, data ${json}, ${toAuthor('author_id')})`,
    `CREATE TABLE visits (id ${serial} PRIMARY KEY, author_id BIGINT, ${toAuthor('author_id')})`,
  ];
}

/** The tables of schema.prisma for one `describe`, empty at the start of each test. */
export function blogOn(server: TestServer) {
  const blog = {
    database: undefined as unknown as TestDatabase,
    /** A client with no extension, disconnected when the test ends. */
    base(adapter = adapterFor(blog.database.url)) {
      const client = clientFor(adapter);
      onTestFinished(() => client.$disconnect());
      return client;
    },
    open: (options?: PrismaSnowflakeOptions) => blog.base().$extends(snowflake(options)),
    /** In order of the first two columns, read past Prisma. */
    stored: (table: string) => blog.database.sql(`SELECT * FROM ${table} ORDER BY 1, 2`),
    heldNodes: () =>
      blog.database.sql(`SELECT node FROM ${blog.database.workerTable} WHERE holder IS NOT NULL`),
    /** Authors A and B. Each has a post and a note whose IDs are the same as the author's. */
    seedTwins: () =>
      blog.database.sql(
        `INSERT INTO authors (id, email) VALUES (${A}, 'a'), (${B}, 'b')`,
        `INSERT INTO posts (post_key, title, author_id) VALUES (${A}, 'a', ${A}), (${B}, 'b', ${B})`,
        `INSERT INTO notes VALUES (${A}, ${A}, 'a'), (${B}, ${B}, 'b')`,
      ),
  };
  beforeAll(async () => {
    blog.database = await createDatabase(server);
    await blog.database.sql(...createTables(server.dialect));
  });
  beforeEach(async () => {
    const tables = ['visits', 'profiles', 'notes', 'posts', 'authors'];
    await blog.database.sql(...tables.map((table) => `DELETE FROM ${table}`));
  });
  afterAll(() => blog.database.drop());
  return blog;
}
