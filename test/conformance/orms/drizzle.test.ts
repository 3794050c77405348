import { conformance } from '../suite.ts';

conformance('drizzle');
conformance('drizzle-postgres-js', 'postgres');
