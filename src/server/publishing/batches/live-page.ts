import type { CountryCode } from '#src/domain/countries.ts';
import type { TypedGroup } from '#src/domain/versions.ts';
import { fillPath } from '#src/routing/urls.ts';
import { countryOf } from '#src/settings/countries.ts';
import type { EntryName } from '../../editing/drafts.ts';
import type { Services } from '../../services.ts';

export function livePage(
  { workspace }: Services,
  country: CountryCode,
  _name: EntryName | undefined,
  _version: TypedGroup | undefined,
): string {
  const { origin, locale } = countryOf(workspace, country);
  return origin + fillPath('/', locale);
}
