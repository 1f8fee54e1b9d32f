import { join } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'astro/config';
import { CHUNK_OPTIONS, isolateBackOffice } from './src/build/chunks.ts';
import {
  hoistImports,
  lightIslands,
  lightPreload,
  oldestBrowsers,
  oneLanguage,
} from './src/build/plugins.ts';
import { buildFiles } from './src/build/files.ts';
import { contentSecurityPolicy } from './src/build/policy.ts';
import { reactIslands, vereda } from './src/build/integration.ts';
import { trimReact } from './src/build/trim-react.ts';
import { buildTarget } from './src/build/astro-process.ts';
import { packagePath } from './src/settings/paths.ts';
import { publicSettingsOf } from './src/settings/public.ts';

const { settings, paths } = buildTarget();
const publicSettings = publicSettingsOf(settings);
const files = buildFiles(paths, settings.code);

export default defineConfig({
  site: settings.origin,
  srcDir: packagePath('src'),
  publicDir: packagePath('public'),
  outDir: files.assets,
  cacheDir: files.astroCache,
  trailingSlash: 'never',
  // With its styles inline, a page paints from its first response.
  build: { format: 'file', inlineStylesheets: 'always' },
  markdown: { syntaxHighlight: false },
  devToolbar: { enabled: false },
  security: { csp: contentSecurityPolicy(settings) },
  integrations: [reactIslands(), vereda(settings, paths)],
  vite: {
    plugins: [
      tailwindcss(),
      isolateBackOffice(),
      oneLanguage(settings.locale),
      hoistImports(),
      lightPreload(),
      lightIslands(),
      trimReact(),
      oldestBrowsers(),
    ],
    define: {
      'import.meta.env.PUBLIC_SETTINGS': JSON.stringify(publicSettings),
      // As constants, so that a build has no code for a service that is off.
      'import.meta.env.HAS_AB_TOOL': Boolean(publicSettings.abToolScript),
      'import.meta.env.HAS_CONVERSIONS': Boolean(settings.metaConversions ?? settings.ga4Conversions),
      'import.meta.env.HAS_SUPPORT_SCRIPT': Boolean(publicSettings.supportScript),
      'import.meta.env.HAS_FEEDBACK_URL': Boolean(publicSettings.feedbackUrl),
      'import.meta.env.HAS_IP_LOOKUPS': publicSettings.ipLookups.length > 0,
      'import.meta.env.HAS_RECAPTCHA': Boolean(publicSettings.recaptcha),
      'import.meta.env.HAS_TAG_MANAGER': Boolean(publicSettings.tagManagerScript),
      'import.meta.env.SENTRY_DSN': JSON.stringify(settings.sentryDsn ?? ''),
    },
    cacheDir: join(paths.buildCache(settings.code), 'vite'),
    environments: { client: { build: { rolldownOptions: { output: CHUNK_OPTIONS } } } },
    resolve: {
      // Bundling them takes a fraction of the second that Node takes to import them.
      noExternal: ['date-fns', 'date-fns-tz'],
    },
    server: { fs: { allow: [packagePath(), paths.snapshot(settings.code), paths.mediaCache] } },
  },
});
