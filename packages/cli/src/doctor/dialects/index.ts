import type { DialectName } from '@snowlease/core/inspect';
import type { DoctorDialect } from './dialect.js';
import { mysql } from './mysql.js';
import { postgres } from './postgres.js';

export const DOCTOR_DIALECTS: Record<DialectName, DoctorDialect> = { postgres, mysql };
