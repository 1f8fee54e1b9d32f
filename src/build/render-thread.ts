/** The entry point of the bundle. It runs in a thread, and renders each batch that renderer.ts sends. */
import { AsyncLocalStorage } from 'node:async_hooks';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { installRenderScope, renderForPrerender } from 'astro/app';
import { createApp } from 'astro/app/entrypoint';
import { messageOf } from '#src/content/problems.ts';
import { siteOf, type Site } from '#src/views/site.ts';
import { writeNewFile } from './files.ts';
import { knownMarkup } from './render-once.ts';
import type { Batch, Job, Rendered, Reply } from './renderer.ts';
import { scriptTagsFor } from './script-tags.ts';
import { takeStyleSheets } from './style-sheets.ts';

const port = parentPort as MessagePort;
installRenderScope(new AsyncLocalStorage());
const app = createApp({ streaming: false });
const { manifest, logger } = app;
const withStyles = takeStyleSheets(manifest, workerData as string);
const withScriptTags = scriptTagsFor(workerData as string);
const routes = new Map(manifest.routes.map(({ routeData }) => [routeData.route, routeData]));
let lastChrome = '';

// A publish starts this thread during the snapshot, so the templates load before they are needed.
await Promise.all([...(manifest.pageMap?.values() ?? [])].map((load) => load()));

async function render(site: Site, { route, page, cards }: Job): Promise<Rendered> {
  const options = { routeData: routes.get(route), locals: { site, page, cards } };
  // It lets a template's error through, where `app.render` alone would answer with an error page.
  const { response } = await renderForPrerender(
    { manifest, logger, render: (request) => app.render(request, options) },
    new Request(site.settings.origin + route),
  );
  if (!response.ok) throw new Error(`Answered ${response.status}`);

  const body = Buffer.from(await response.arrayBuffer());
  const policy = response.headers.get('Content-Security-Policy') ?? '';
  const finish = route === '/' || route === '/admin' ? withStyles.get(route) : undefined;
  return finish ? { ...finish(withScriptTags(body.toString('latin1'))), policy } : { bytes: body, policy };
}

async function answer({ chrome, jobs }: Batch): Promise<Reply> {
  const thisChrome = JSON.stringify(chrome);
  if (thisChrome !== lastChrome) knownMarkup.clear();
  lastChrome = thisChrome;
  const site = siteOf(chrome);
  const rendered = [];
  for (const job of jobs) {
    try {
      const page = await render(site, job);
      if (job.file) writeNewFile(job.file, page.bytes);
      rendered.push(job.file ? { ...page, bytes: new Uint8Array() } : page);
    } catch (error) {
      return { failure: `${job.page?.page.path ?? job.route}: ${messageOf(error)}` };
    }
  }
  return { rendered };
}

port.on('message', (batch: Batch) => void answer(batch).then((reply) => port.postMessage(reply)));
