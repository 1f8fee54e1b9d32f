/** The entry point of Astro's bundle. Each thread that runs it renders pages until none is left. */
import { AsyncLocalStorage } from 'node:async_hooks';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deserialize } from 'node:v8';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import type { PathWithRoute } from 'astro';
import { installRenderScope, renderForPrerender } from 'astro/app';
import { createApp } from 'astro/app/entrypoint';
import { StaticPaths } from 'astro:static-paths';
import { messageOf } from '#src/content/problems.ts';
import { pageFile } from '#src/routing/manifest.ts';
import { currentSite } from '#src/views/current-site.ts';
import { dependenciesOf, isUnchanged, watchWork } from '#src/views/dependencies.ts';
import { pieces } from '#src/views/shared-work.ts';
import type { Pieces } from './ledger.ts';
import { assetsNamedIn } from './page-contents.ts';
import type { RenderJob, Rendered } from './render-pages.ts';
import { scriptTagsFor } from './script-tags.ts';
import { takeStyleSheets } from './style-sheets.ts';

const { earlier, turn } = workerData as RenderJob;
const port = parentPort as MessagePort;
installRenderScope(new AsyncLocalStorage());
const app = createApp({ streaming: false });
const finishers = takeStyleSheets(app.manifest);
const withScriptTags = scriptTagsFor(BUILD_FILES.assets);

// All that needs no content comes first, since a publish starts its threads during the snapshot.
await Promise.all([...(app.manifest.pageMap?.values() ?? [])].map((load) => load()));
if (Object.keys(earlier).length) pieces.earlier = deserialize(readFileSync(BUILD_FILES.pieces)) as Pieces;
await once(port, 'message');

const whole = await currentSite();
const pages = new Map(whole.pages.map((page) => [page.path, page]));
const done: Rendered = { pages: {}, pieces: pieces.used, reused: [], dataAssets: [] };

function write(name: string, bytes: Buffer): void {
  const file = join(BUILD_FILES.nextDist, name);
  mkdirSync(dirname(file), { recursive: true });
  // Never into a file that is there, which would be a link to the last build's.
  writeFileSync(file, bytes, { flag: 'wx' });
}

async function render({ pathname, route }: PathWithRoute): Promise<void> {
  const address = new URL(pathname, whole.settings.origin);
  const path = address.pathname;
  const page = pages.get(path);
  if (page && earlier[path] && isUnchanged(whole, page, earlier[path])) return void done.reused.push(path);

  const { result, reads } = watchWork(whole, page, (site) =>
    renderForPrerender(
      {
        manifest: app.manifest,
        logger: app.logger,
        render: (request) => app.render(request, { routeData: route, locals: { site } }),
      },
      new Request(address),
    ),
  );
  const { response } = await result;
  if (response.status !== (path === '/404' ? 404 : 200)) throw new Error(`Answered ${response.status}`);

  const body = Buffer.from(await response.arrayBuffer());
  const finish = route.type === 'page' && finishers.get(route.route);
  if (!finish) {
    done.dataAssets = done.dataAssets.concat(assetsNamedIn(body.toString('latin1')));
    return write(pathname, body);
  }

  const { bytes, contents } = finish(withScriptTags(body));
  const policy = response.headers.get('Content-Security-Policy') ?? '';
  write(pageFile(path), bytes);
  done.pages[path] = { dependencies: dependenciesOf(page, reads), policy, ...contents };
}

// Data files first: each takes as long as a hundred pages, and none should be left for last.
const paths = (await new StaticPaths(app).getAll()).sort((a, b) => a.route.type.localeCompare(b.route.type));
for (let next; (next = paths[Atomics.add(turn, 0, 1)]);) {
  const { pathname } = next;
  await render(next).catch((cause: unknown) => {
    throw new Error(`${pathname}: ${messageOf(cause)}`, { cause });
  });
}
port.postMessage(done);
