import type { Installation } from '../installation.js';
import type { Location } from '../origin.js';
import { homeOf } from './columns.js';

/** MariaDB has no `server_uuid`, and skips this comment. A copy of MySQL's files keeps it, so the host counts too. */
const SERVER = `CONCAT_WS(' ', /*!80000 @@server_uuid, */ @@server_id, LEFT(@@hostname, 150), @@port)`;

export function locationOf(installation: Installation): Location {
  const home = homeOf(installation);
  return {
    schema: home,
    databaseName: home,
    // MySQL cannot rename a database.
    databaseId: 'NULL',
    server: SERVER,
    readServer: `SET v_server = ${SERVER};`,
    isCopy: `database_name <> ${home}`,
    textType: 'VARCHAR(255) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin',
  };
}
