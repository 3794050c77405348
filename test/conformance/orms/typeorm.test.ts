import { conformance } from '../suite.ts';

conformance(['typeorm']);
