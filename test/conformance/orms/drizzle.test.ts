import { conformance } from '../suite.ts';

conformance(['drizzle', 'drizzle-postgres-js']);
