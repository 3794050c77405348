import { z } from 'zod';

const url = z.url({ protocol: /^postgres(ql)?$/ });
const twoUrls = z
  .string()
  .transform((list) => list.split(','))
  .pipe(z.array(url).length(2));

const environment = z
  .object({
    DATABASE_URL: url,
    SHARD_URLS: twoUrls.optional(),
    SHARD_URLS_FROM_COORDINATOR: twoUrls.optional(),
    HOST: z.string().trim().min(1).default('127.0.0.1'),
    PORT: z.coerce.number().int().min(0).max(65_535).default(3000),
  })
  .safeParse(process.env);

if (!environment.success) {
  console.error(z.prettifyError(environment.error));
  process.exit(1);
}

export const config = environment.data;

/** For a trial on one server, the shards are two databases beside the coordinator's. */
export const shardUrls =
  config.SHARD_URLS ??
  [0, 1].map((index) => {
    const shard = new URL(config.DATABASE_URL);
    shard.pathname += `_shard_${index}`;
    return shard.href;
  });
