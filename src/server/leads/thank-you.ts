import { ownThankYouRoute } from '#src/routing/landings.ts';
import { fillPath } from '#src/routing/urls.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { LiveReleases } from '../site/live-releases.ts';

/**
 * The form's own thank-you page, if the country's live site has it. Only the form's name comes
 * from the request, so no one can choose where a visitor is sent.
 */
export function ownThankYouPath(
  form: string,
  { code, locale }: CountrySettings,
  releases: LiveReleases,
): string | undefined {
  const route = ownThankYouRoute(form);
  const path = route && fillPath(route.path, locale);
  return path && releases.of(code)?.files.has(path) ? path : undefined;
}
