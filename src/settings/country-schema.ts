import type { StoredSettings } from '#src/content/collections/settings.ts';

export type CountrySettings = StoredSettings & {
  /** Where the site is reached: its `domain`, or its local address. */
  origin: string;
};

export type ProviderName = CountrySettings['payments']['provider'];
