import { ownThankYouRoute } from '#src/routing/landings.ts';
import { fillPath, withQuery } from '#src/routing/urls.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { LiveReleases } from '../site/live-releases.ts';

/**
 * The form's own thank-you page: the one that the route table keeps for it, or the one that it names.
 * Either must be a thank-you page of the live site, so no one can send a visitor anywhere else.
 */
export function ownThankYouPath(
  { form = '', thank_you: named, sale }: Partial<Record<string, string>>,
  { code, locale }: CountrySettings,
  releases: LiveReleases,
): string | undefined {
  const route = ownThankYouRoute(form);
  const path = named?.endsWith('/thankyou') ? named : route && fillPath(route.path, locale);
  return path && releases.of(code)?.files.has(path)
    ? withQuery(path, sale ? { sale: sale.slice(0, 120) } : {})
    : undefined;
}
