/** The entry point of Astro's bundle. Each thread that runs it renders pages until none is left. */
import { AsyncLocalStorage } from 'node:async_hooks';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import type { PathWithRoute } from 'astro';
import { installRenderScope, renderForPrerender } from 'astro/app';
import { createApp } from 'astro/app/entrypoint';
import { StaticPaths } from 'astro:static-paths';
import { pageFile } from '#src/routing/page-file.ts';
import { currentSite } from '#src/views/current-site.ts';
import { isUnchanged, watchSite } from '#src/views/dependencies.ts';
import { pageContents } from './page-contents.ts';
import type { RenderJob, Rendered } from './render-pages.ts';

const { earlier, turn } = workerData as RenderJob;
installRenderScope(new AsyncLocalStorage());
const app = createApp({ streaming: false });
const whole = await currentSite();
const pages = new Map(whole.pages.map((page) => [page.path, page]));
const done: Rendered = { pages: {}, reused: [], staticImages: [], referencedImages: [] };

async function render({ pathname, route }: PathWithRoute): Promise<void> {
  const address = new URL(pathname, whole.settings.origin);
  const path = address.pathname;
  const page = pages.get(path);
  if (page && earlier[path] && isUnchanged(whole, page, earlier[path])) return void done.reused.push(path);

  const { site, dependencies } = watchSite(whole, page);
  const { response, metadata } = await renderForPrerender(
    {
      manifest: app.manifest,
      logger: app.logger,
      render: (request) => app.render(request, { routeData: route, locals: { site } }),
    },
    new Request(address),
  );
  done.staticImages.push(...(metadata?.staticImages ?? []));
  done.referencedImages.push(...(metadata?.referencedImages ?? []));

  const bytes = Buffer.from(await response.arrayBuffer());
  const isPage = route.type === 'page';
  const file = join(BUILD_FILES.nextDist, isPage ? pageFile(path) : pathname);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, bytes);

  const policy = response.headers.get('Content-Security-Policy') ?? '';
  if (isPage) done.pages[path] = { dependencies: dependencies(), policy, ...pageContents(bytes) };
}

// Data files first: each takes as long as a hundred pages, and none should be left for last.
const paths = (await new StaticPaths(app).getAll()).sort((a, b) => a.route.type.localeCompare(b.route.type));
for (let next; (next = paths[Atomics.add(turn, 0, 1)]); ) await render(next);
parentPort?.postMessage(done);
