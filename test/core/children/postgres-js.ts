// Takes a lease, and closes nothing.
import { openSnowflake, postgresJsStore } from '@snowlease/core';

const { url, module } = JSON.parse(process.argv[2]!);
const { default: postgres } = await import(module);
const ids = await openSnowflake({ store: postgresJsStore(postgres, postgres(url)) });
console.log(ids.status.canMint);
