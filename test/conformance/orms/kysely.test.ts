import { conformance } from '../suite.ts';

conformance('kysely');
conformance('kysely-postgres-js', 'postgres');
