import 'astro';
import type { Site } from './views/site.ts';

declare module 'astro' {
  interface AstroClientDirectives {
    'client:near'?: boolean;
  }
}

declare global {
  /** Set in astro.config.mjs. */
  const SNAPSHOT_FOLDER: string;

  namespace App {
    interface Locals {
      site: Site;
    }
  }
}
