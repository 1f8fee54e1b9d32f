import type { PublicSettings } from '#src/contracts/public-settings.ts';

export const settings: PublicSettings = PUBLIC_SETTINGS;
