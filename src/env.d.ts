import 'astro';
import type { BuildFiles } from './build/files.ts';
import type { PublicSettings } from './contracts/public-settings.ts';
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
    readonly HAS_SUPPORT_SCRIPT: boolean;
    readonly HAS_FEEDBACK_URL: boolean;
    readonly HAS_IP_LOOKUPS: boolean;
    readonly HAS_RECAPTCHA: boolean;
    readonly HAS_TAG_MANAGER: boolean;
    readonly SENTRY_DSN: string;
  }
  const BUILD_FILES: BuildFiles;
  const SNAPSHOT_FOLDER: string;

  namespace App {
    interface Locals {
      site: Site;
    }
  }
}
