import { join } from 'node:path';
import { shownPath } from '#src/content/problems.ts';
import { AD_PLATFORMS } from '#src/contracts/conversions.ts';
import type { Gap } from '#src/contracts/guide.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import {
  adPlatformSecret,
  mercadoPagoKeys,
  SHORTEST_TOKEN,
  type Environment,
} from '#src/settings/environment.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { usesOutsideSources } from '#src/content/take.ts';
import { paymentsProblem } from '../billing/providers/choose.ts';
import { gapsOf } from './gap.ts';

const NEW_TOKEN = 'the output of "openssl rand -hex 32"';

/** `paymentsProblem` lets a local sandbox pass, which production must not. */
function paymentGaps(environment: Environment, country: CountrySettings, file: string): Gap[] {
  if (country.api.billing) return [];
  const suffix = country.code.toUpperCase();
  if (country.payments.provider === 'sandbox') {
    return gapsOf(
      'sandbox',
      [
        `${file}: payments.provider: the sandbox takes no money; set it to mercadoPago, with ` +
          `MERCADO_PAGO_TOKEN_${suffix} and MERCADO_PAGO_SECRET_${suffix} in the environment`,
      ],
      country.code,
    );
  }
  const { token = '' } = mercadoPagoKeys(environment, country.code);
  return gapsOf(
    'paymentKeys',
    [
      paymentsProblem(environment, country),
      token.startsWith('TEST-') &&
        `environment: MERCADO_PAGO_TOKEN_${suffix}: is a test credential; set the production one`,
    ],
    country.code,
  );
}

function conversionGaps(environment: Environment, country: CountrySettings, file: string): Gap[] {
  const halfMade = AD_PLATFORMS.flatMap((platform) => {
    const { variable, secret } = adPlatformSecret(environment, country.code, platform);
    const setting = `${platform}Conversions` as const;
    if (!country[setting]) return secret && `${file}: ${setting}: set it, or ${variable} is never used`;
    return [
      !secret && `environment: ${variable}: set it, or nothing is sent for ${setting} in ${file}`,
      country.feedbackUrl && `${file}: ${setting}: gets no lead that feedbackUrl takes past this server`,
      country.api.billing && `${file}: ${setting}: gets no purchase, since api.billing takes the orders`,
    ];
  });
  return gapsOf('server', [
    ...halfMade,
    country.metaConversions?.testEventCode &&
      `${file}: metaConversions.testEventCode: remove it, or every event is marked as a trial`,
    country.ga4Conversions?.debug &&
      `${file}: ga4Conversions.debug: turn it off, or every event is marked as a trial`,
  ]);
}

export function countryGaps({ environment, paths }: Workspace, country: CountrySettings): Gap[] {
  const file = shownPath(join(paths.countries, `${country.code}.yaml`));
  const insecure = (['domain', 'apiOrigin'] as const).filter((key) => country[key]?.startsWith('http:'));
  return [
    ...gapsOf(
      'domain',
      [
        !country.domain && `${file}: domain: set it, or links, mail and sitemaps name ${country.origin}`,
        ...insecure.map((key) => `${file}: ${key}: make it https, or browsers drop the log-in cookies`),
      ],
      country.code,
    ),
    ...paymentGaps(environment, country, file),
    ...conversionGaps(environment, country, file),
    ...gapsOf('server', [
      Boolean(country.recaptcha && !country.api.cms && !environment.RECAPTCHA_SECRET) &&
        'environment: RECAPTCHA_SECRET: set it, or no captcha can be verified',
    ]),
  ];
}

export function environmentGaps({ environment, countries }: Workspace): Gap[] {
  const { SMTP_URL, ADMIN_TOKEN, METRICS_TOKEN, REBUILD_TOKEN, TRUST_PROXY_HOPS, ALLOW_SANDBOX_PAYMENTS } =
    environment;
  const weakTokens = Object.entries({ ADMIN_TOKEN, METRICS_TOKEN, REBUILD_TOKEN }).filter(
    ([, token]) => token && token.length < SHORTEST_TOKEN,
  );
  const gaps = [
    TRUST_PROXY_HOPS === undefined &&
      'TRUST_PROXY_HOPS: set it to the number of proxies in front, or limits rest on a guess and leads record the proxy’s address',
    !METRICS_TOKEN && !ADMIN_TOKEN && `METRICS_TOKEN: set it to ${NEW_TOKEN}, or metrics cannot be scraped`,
    !REBUILD_TOKEN &&
      Object.values(countries).some(usesOutsideSources) &&
      `REBUILD_TOKEN: set it to ${NEW_TOKEN}, or the outside CMS or blog cannot ask for a publish`,
    ...weakTokens.map(([name]) => `${name}: is shorter than ${SHORTEST_TOKEN} characters; use ${NEW_TOKEN}`),
    ADMIN_TOKEN &&
      ADMIN_TOKEN === REBUILD_TOKEN &&
      'REBUILD_TOKEN: make it differ from ADMIN_TOKEN, or whoever may publish can read every lead',
    ALLOW_SANDBOX_PAYMENTS && 'ALLOW_SANDBOX_PAYMENTS: unset it, or buyers can approve their own orders',
  ];
  return [
    ...gapsOf('mail', [
      !SMTP_URL && 'environment: SMTP_URL: set it, or no confirmation, receipt or password link is ever sent',
    ]),
    ...gapsOf(
      'server',
      gaps.map((gap) => gap && `environment: ${gap}`),
    ),
  ];
}
