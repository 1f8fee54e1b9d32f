import { z } from 'zod';
import { flag, integer, oneOf, text } from '#src/content/fields/typed.ts';
import { validate } from '#src/content/problems.ts';
import type { AdPlatform } from '#src/contracts/conversions.ts';
import { COUNTRY_CODES, type CountryCode } from '#src/domain/countries.ts';

type ByCountry<Prefix extends string> = Record<
  `${Prefix}_${Uppercase<CountryCode>}`,
  z.ZodOptional<typeof text>
>;

function byCountry<Prefix extends string>(prefix: Prefix): ByCountry<Prefix> {
  const variables = COUNTRY_CODES.map((code) => [`${prefix}_${code.toUpperCase()}`, text.optional()]);
  return Object.fromEntries(variables) as ByCountry<Prefix>;
}

/** A token of this length cannot be guessed. */
export const SHORTEST_TOKEN = 32;

const variablesSchema = z.object({
  PORT: integer(1, 65_535).default(4321),
  HOST: text.default('127.0.0.1'),
  DATA_DIR: text.optional(),
  COUNTRIES_DIR: text.optional(),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: 'must start with postgres://' }).optional(),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must start with smtp:// or smtps://' }).optional(),
  ADMIN_TOKEN: text.optional(),
  METRICS_TOKEN: text.optional(),
  REBUILD_TOKEN: text.optional(),
  PUBLISH_TIMEOUT_SECONDS: integer(1, 86_400).default(900),
  // Not in a country's file: editors write those, and this runs in a shell.
  ...byCountry('DEPLOY_COMMAND'),
  RECAPTCHA_SECRET: text.optional(),
  // An account takes one currency, so each country has its own.
  ...byCountry('MERCADO_PAGO_TOKEN'),
  ...byCountry('MERCADO_PAGO_SECRET'),
  ...byCountry('META_ACCESS_TOKEN'),
  ...byCountry('GA4_API_SECRET'),
  ALLOW_SANDBOX_PAYMENTS: flag.default(false),
  TRUST_PROXY_HOPS: integer(0, 10).optional(),
  REQUESTS_PER_MINUTE: integer(1).default(6000),
  MAX_CHAT_STREAMS: integer(1).default(15_000),
  LOG_LEVEL: oneOf(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

const environmentSchema = variablesSchema.refine(
  ({ METRICS_TOKEN, ADMIN_TOKEN, REBUILD_TOKEN }) =>
    !METRICS_TOKEN || ![ADMIN_TOKEN, REBUILD_TOKEN].includes(METRICS_TOKEN),
  { path: ['METRICS_TOKEN'], error: 'must differ from ADMIN_TOKEN and REBUILD_TOKEN, which open more' },
);

export type Environment = z.infer<typeof environmentSchema>;

/** An empty variable counts as unset. Messages never repeat a value: it may be a secret. */
export function readEnvironment(variables: NodeJS.ProcessEnv = process.env): Environment {
  const set = Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
  return validate('environment', environmentSchema, set);
}

export function adPlatformSecret(
  environment: Environment,
  country: CountryCode,
  platform: AdPlatform,
): { variable: string; secret: string | undefined } {
  const prefix = platform === 'meta' ? 'META_ACCESS_TOKEN' : 'GA4_API_SECRET';
  const variable = `${prefix}_${country.toUpperCase() as Uppercase<CountryCode>}` as const;
  return { variable, secret: environment[variable] };
}

export function mercadoPagoKeys(
  environment: Environment,
  country: CountryCode,
): Record<'token' | 'secret', string | undefined> {
  const code = country.toUpperCase() as Uppercase<CountryCode>;
  return {
    token: environment[`MERCADO_PAGO_TOKEN_${code}`],
    secret: environment[`MERCADO_PAGO_SECRET_${code}`],
  };
}
