import type { Database } from '../database/database.js';
import { DOCTOR_DIALECTS } from './dialects/index.js';
import { fail, ok, type Finding } from './finding.js';

/** Whether the server takes writes, and keeps those that it has confirmed. */
export async function checkServer(database: Database): Promise<Finding[]> {
  const { readOnly, faults } = await DOCTOR_DIALECTS[database.dialect].readServer(database);
  return [
    readOnly
      ? fail(
          'primary',
          `The server is a replica, or is read-only: ${readOnly} is on.`,
          'Point the URL at the primary, with writes allowed.',
        )
      : ok('primary', 'The server is not read-only.'),
    ...(faults.length > 0 ? faults : [ok('durability', 'The server is set to flush each commit to disk.')]),
  ];
}
