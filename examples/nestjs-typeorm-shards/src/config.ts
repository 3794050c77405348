import { z } from 'zod';

const url = z.url({ protocol: /^mysql$/ });

const environment = z
  .object({
    // The order decides where rows are looked for, so it can never change.
    DATABASE_URLS: z
      .string()
      .transform((list) => list.split(','))
      .pipe(z.tuple([url, url])),
    HOST: z.string().trim().min(1).default('127.0.0.1'),
    PORT: z.coerce.number().int().min(0).max(65_535).default(3000),
  })
  .safeParse(process.env);

if (!environment.success) {
  console.error(z.prettifyError(environment.error));
  process.exit(1);
}

export const config = environment.data;
