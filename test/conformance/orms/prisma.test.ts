import { conformance } from '../suite.ts';

conformance(['prisma', 'prisma-strings']);
