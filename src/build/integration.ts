import { pathToFileURL } from 'node:url';
import react from '@astrojs/react';
import type { AstroAdapter, AstroIntegration } from 'astro';
import { readSnapshot } from '#src/content/store.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { packagePath, type Paths } from '#src/settings/paths.ts';
import { mediaAt } from './media.ts';

/** Tells Astro that the host sends headers, so that it keeps each page's policy out of the markup. */
const STATIC_HOST: AstroAdapter = {
  name: 'vereda',
  entrypointResolution: 'auto',
  adapterFeatures: { buildOutput: 'static', staticHeaders: true },
  supportedAstroFeatures: { staticOutput: 'stable', sharpImageService: 'stable' },
};

/** Astro's React integration, with our own way to hydrate an island. */
export function reactIslands(): AstroIntegration {
  const { name, hooks } = react({ experimentalDisableStreaming: true });
  const clientEntrypoint = packagePath('islands/ui/roots.tsx');
  return {
    name,
    hooks: {
      ...hooks,
      'astro:config:setup': (setup) =>
        hooks['astro:config:setup']?.({
          ...setup,
          // Only `vereda dev` has one. Dialogs and the back office need it too, and they are no islands.
          injectScript: (_, script) => setup.injectScript('page', script),
          addRenderer: (renderer) => setup.addRenderer({ ...renderer, clientEntrypoint }),
        }),
    },
  };
}

export function vereda(settings: CountrySettings, paths: Paths): AstroIntegration {
  const { code } = settings;
  const snapshotFolder = paths.snapshot(code);
  return {
    name: 'vereda',
    hooks: {
      'astro:config:setup': ({ addClientDirective, injectScript }) => {
        // The only way in to Sentry, so that a build without a DSN has none of it.
        if (settings.sentryDsn)
          injectScript('page', `import ${JSON.stringify(packagePath('src/browser/monitoring/watch.ts'))};`);
        addClientDirective({ name: 'near', entrypoint: packagePath('src/build/near.ts') });
      },
      'astro:server:setup': ({ server }) => {
        server.watcher.add(snapshotFolder).on('change', (file) => {
          if (file.startsWith(snapshotFolder)) server.ws.send({ type: 'full-reload' });
        });
        // Points a request for media at its file, which Vite then sends.
        server.middlewares.use((request, _, next) => {
          const [address = ''] = request.url?.split('?') ?? [];
          if (!/^\/(_astro\/|documents\/|(favicon|logo)\.png$)/.test(address)) return next();
          readSnapshot(snapshotFolder)
            .then((snapshot) => mediaAt({ paths, code, snapshot }, decodeURI(address)))
            .then((file) => {
              if (file) request.url = `/@fs${pathToFileURL(file).pathname}`;
              next();
            }, next);
        });
      },
      'astro:config:done': ({ setAdapter }) => setAdapter(STATIC_HOST),
    },
  };
}
