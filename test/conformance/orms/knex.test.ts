import { conformance } from '../suite.ts';

conformance(['knex']);
