import type { DialectName } from '@snowlease/core/inspect';
import type { PartitionDialect } from './model.js';
import { mysql } from './mysql.js';
import { postgres } from './postgres.js';

export const PARTITION_DIALECTS: Record<DialectName, PartitionDialect> = { postgres, mysql };
