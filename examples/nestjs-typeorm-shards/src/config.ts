import { z } from 'zod';

const url = z.url({ protocol: /^mysql$/ });

const environment = z
  .object({
    DATABASE_URL: url.optional(),
    DATABASE_URLS: z
      .string()
      .transform((list) => list.split(','))
      .pipe(z.array(url).min(2))
      .optional(),
    HOST: z.string().trim().min(1).default('127.0.0.1'),
    PORT: z.coerce.number().int().min(0).max(65_535).default(3000),
  })
  .refine((given) => given.DATABASE_URL ?? given.DATABASE_URLS, {
    path: ['DATABASE_URL'],
    error: 'Set this, or DATABASE_URLS',
  });

const keys = z.object({
  SNOWLEASE_ID_KEYS: z
    .string('Set this to a key from "openssl rand -base64 32"')
    .transform((list) => list.split(',')),
});

export const readConfig = () => read(environment);

/** Apart from the rest, because decorators need the keys while files are imported, even in tests with no database. */
export const readKeys = () => read(keys).SNOWLEASE_ID_KEYS;

function read<Settings>(schema: z.ZodType<Settings>): Settings {
  const { data, error } = schema.safeParse(process.env);
  if (!error) return data;
  console.error(z.prettifyError(error));
  process.exit(1);
}
