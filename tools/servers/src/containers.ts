import { adminUrl, MAX_CONNECTIONS, PASSWORD, type Server, type ServerKind } from './server.js';
import { untilAnswering } from './sql.js';

const IMAGES = {
  postgres: { image: 'postgres:17', port: 5432, passwordVariable: 'POSTGRES_PASSWORD' },
  mysql: { image: 'mysql:8.4', port: 3306, passwordVariable: 'MYSQL_ROOT_PASSWORD' },
  mariadb: { image: 'mariadb:10.11', port: 3306, passwordVariable: 'MARIADB_ROOT_PASSWORD' },
};

/** Undefined if no Docker engine answers. */
export async function startContainer(kind: ServerKind): Promise<Server | undefined> {
  const { GenericContainer, getContainerRuntimeClient } = await import('testcontainers');
  if (!(await getContainerRuntimeClient().catch(() => undefined))) return undefined;

  const { image, port, passwordVariable } = IMAGES[kind];
  const container = await new GenericContainer(image)
    .withEnvironment({ [passwordVariable]: PASSWORD })
    .withCommand([`--max_connections=${MAX_CONNECTIONS}`])
    .withExposedPorts(port)
    .withStartupTimeout(180_000)
    .start();
  const url = adminUrl(kind, container.getHost(), container.getMappedPort(port));
  await untilAnswering(url);
  return { url, origin: 'testcontainers', stop: () => container.stop().then(() => {}) };
}
