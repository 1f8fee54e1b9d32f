import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Downloads } from '../downloads.ts';
import type { Picture } from '../schema.ts';
import type { CmsClient } from './client.ts';

export interface CmsSource {
  cms: CmsClient;
  downloads: Downloads;
  settings: CountrySettings;
}

export const DEFAULT_TINT = '#F3EADD';

/** How many items are fetched at once. */
export const CONCURRENCY = 8;

export async function pictureFrom(
  { cms, downloads }: CmsSource,
  image: { url: string } | undefined,
): Promise<Picture | undefined> {
  return image && downloads.picture(cms.resolve(image.url));
}
