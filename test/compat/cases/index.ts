import { adapters } from './adapters.ts';
import { commandLine } from './command-line.ts';
import { functions } from './functions.ts';
import { kit } from './kit.ts';
import { leaseOptions } from './lease-options.ts';
import { sources } from './sources.ts';

export const CASES = [...functions, ...sources, ...kit, ...adapters, ...leaseOptions, ...commandLine];
