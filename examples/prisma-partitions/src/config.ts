import { z } from 'zod';

const environment = z
  .object({
    DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/ }),
    HOST: z.string().trim().min(1).default('127.0.0.1'),
    PORT: z.coerce.number().int().min(0).max(65_535).default(3000),
    LOG_SQL: z.stringbool().default(false),
  })
  .safeParse(process.env);

if (!environment.success) {
  console.error(z.prettifyError(environment.error));
  process.exit(1);
}

export const config = environment.data;
