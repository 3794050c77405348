import { conformance } from '../suite.ts';

conformance('prisma-strings');
