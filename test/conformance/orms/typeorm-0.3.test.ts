import { conformance } from '../suite.ts';

conformance('typeorm-0.3');
