import type { PublicSettings } from '#src/contracts/public-settings.ts';

export const settings: PublicSettings = import.meta.env.PUBLIC_SETTINGS;
