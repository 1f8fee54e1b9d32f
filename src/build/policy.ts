import { hash } from 'node:crypto';
import type { AstroUserConfig } from 'astro';
import { SPECULATION_RULES } from '#src/routing/next-page.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';

type CspConfig = NonNullable<AstroUserConfig['security']>['csp'];

/** What Google documents for its tag manager and Analytics. Tags for other services need `allowedOrigins`. */
const GOOGLE_TAGS = ['https://*.googletagmanager.com'];
/** These only take reports. A wildcard does not match its own domain. */
const GOOGLE_REPORTS = [
  'https://*.google-analytics.com',
  'https://*.analytics.google.com',
  'https://analytics.google.com',
  'https://www.google.com',
];
const RECAPTCHA_ASSETS = 'https://www.gstatic.com';
const RECAPTCHA_FRAMES = 'https://recaptcha.google.com';

/** A script adds these rules to a page, so the build does not find them in its markup. */
export const SPECULATION_HASH = `sha256-${hash('sha256', SPECULATION_RULES, 'base64')}` as const;

function originsOf(...addresses: (string | undefined)[]): string[] {
  return addresses.flatMap((address) => (address ? new URL(address).origin : []));
}

/**
 * Allows the site itself and the services that its settings name. Astro adds the hash of each
 * inline script that it compiled, and of nothing else.
 */
export function contentSecurityPolicy(settings: CountrySettings): CspConfig {
  const { tagManager, recaptcha, sentryDsn, apiOrigin, feedbackUrl, api } = settings;
  const services = [
    ...originsOf(tagManager?.script, recaptcha?.script, settings.abToolScript, settings.supportScript),
    ...(tagManager ? GOOGLE_TAGS : []),
    ...(recaptcha ? [RECAPTCHA_ASSETS] : []),
    ...settings.allowedOrigins,
  ];
  const reports = tagManager ? GOOGLE_REPORTS : [];
  const apis = originsOf(
    apiOrigin,
    feedbackUrl,
    sentryDsn,
    api.cms,
    api.billing,
    api.lms,
    settings.webinarLoginUrl,
    settings.webinarIsMineUrl,
    ...settings.ipLookups,
  );
  // A form sent to the API elsewhere is redirected back, and the browser checks that step too.
  const formTargets = originsOf(feedbackUrl, apiOrigin, apiOrigin && settings.origin);

  return {
    directives: [
      `default-src 'self' ${[...services, ...(recaptcha ? [RECAPTCHA_FRAMES] : [])].join(' ')}`,
      `connect-src 'self' ${[...services, ...reports, ...apis].join(' ')}`,
      `img-src 'self' data: ${[...services, ...reports, ...originsOf(apiOrigin, api.cms)].join(' ')}`,
      `form-action 'self' ${formTargets.join(' ')}`,
      "base-uri 'none'",
      "object-src 'none'",
      // Sentry's replay compresses in a worker.
      ...(sentryDsn ? (["worker-src 'self' blob:"] as const) : []),
    ],
    scriptDirective: { resources: ["'self'", ...services], hashes: [SPECULATION_HASH] },
    // Each mix of blocks has a sheet of its own, so their hashes would grow the header past what hosts take.
    styleDirective: { resources: ["'self'", "'unsafe-inline'"] },
  };
}
