import { defineId } from '@snowlease/core';
import { usageError } from '../exit.js';

/** The keys that open sealed IDs. There is no option for them, since other users can see arguments. */
export function keysFromEnvironment(): string[] {
  const keys = process.env.SNOWLEASE_ID_KEYS?.match(/[^\s,"']+/g) ?? [];
  try {
    // A bad key is reported now, and not once for each sealed ID.
    if (keys.length > 0) defineId('trial', { keys });
  } catch (error) {
    throw usageError(`SNOWLEASE_ID_KEYS: ${(error as Error).message} Put commas between keys.`);
  }
  return keys;
}
