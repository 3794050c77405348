import { conformance } from '../suite.ts';

conformance(['kysely', 'kysely-postgres-js']);
