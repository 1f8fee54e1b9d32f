import 'astro';
import type { PublicSettings } from './contracts/public-settings.ts';
import type { Cards } from './views/files.ts';
import type { PageData } from './views/pages.ts';
import type { Site } from './views/site.ts';

declare module 'astro' {
  interface AstroClientDirectives {
    'client:near'?: boolean | 'touch' | 'load';
  }
}

declare global {
  // Set in astro.config.mjs.
  interface ImportMetaEnv {
    readonly PUBLIC_SETTINGS: PublicSettings;
    readonly HAS_AB_TOOL: boolean;
    readonly HAS_CONVERSIONS: boolean;
    readonly HAS_SUPPORT_SCRIPT: boolean;
    readonly HAS_FEEDBACK_URL: boolean;
    readonly HAS_IP_LOOKUPS: boolean;
    readonly HAS_RECAPTCHA: boolean;
    readonly HAS_TAG_MANAGER: boolean;
    readonly SENTRY_DSN: string;
  }

  namespace App {
    interface Locals {
      site: Site;
      /** For src/pages/index.astro and cards.astro. */
      page?: PageData;
      cards?: Cards;
    }
  }
}
