import type { CountryCode } from '#src/domain/countries.ts';
import { firstText } from '#src/domain/outline.ts';
import type { Versions } from '#src/domain/versions.ts';
import { pageOfEntry } from '#src/routing/entry-page.ts';
import { planPages } from '#src/routing/plan.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { countryOf } from '#src/settings/countries.ts';
import type { Services } from '../../services.ts';

/** The address at which a country's live site shows an entry, or else its home page. */
export async function livePage(
  { workspace, content }: Services,
  country: CountryCode,
  entry: { collection: string; key: string; versions: Versions } | undefined,
): Promise<string> {
  const settings = countryOf(workspace, country);
  const snapshot = entry && (await content.of(country).catch(() => undefined));
  const site = snapshot && { settings, snapshot, pages: planPages({ settings, snapshot }, []) };
  const page = site && pageOfEntry(site, entry.collection, firstText(entry.versions, 'id') || entry.key);
  return settings.origin + (page?.path ?? urlBuilder(settings.locale)('home'));
}
