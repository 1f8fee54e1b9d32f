import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { planPages, type SiteContent, type SitePlan } from '#src/routing/plan.ts';
import type { Cards } from '#src/views/files.ts';
import { pageData, type PageData } from '#src/views/pages.ts';
import { wholeSite, type Chrome } from '#src/views/site.ts';
import type { BuildFiles } from './files.ts';
import type { PageContents } from './page-contents.ts';

/** One render of a file of src/pages. */
export interface Job {
  route: '/' | '/admin' | '/cards' | '/brand-marks.svg';
  page?: PageData;
  cards?: Cards;
  /** The thread writes it there and sends back no bytes, which would keep the build's garbage collector busy. */
  file?: string;
}

export interface Batch {
  chrome: Chrome;
  jobs: Job[];
}

export interface Rendered {
  bytes: Uint8Array;
  policy: string;
  /** Only a page has them. */
  contents?: PageContents;
}

export type Reply = { rendered: Rendered[] } | { failure: string };

/** A thread that runs a country's kept bundle. It never bundles, and knows only the data that it is sent. */
export class Renderer implements AsyncDisposable {
  readonly #thread: Worker;
  readonly #ended = new AbortController();
  #queue: Promise<unknown> = Promise.resolve();

  constructor({ renderer, assets }: Pick<BuildFiles, 'renderer' | 'assets'>) {
    const entry = readdirSync(renderer).find((name) => name.startsWith('prerender-entry')) ?? '';
    this.#thread = new Worker(join(renderer, entry), { workerData: assets })
      .on('error', (error) => this.#ended.abort(error))
      .on('exit', () => this.#ended.abort(new Error('The renderer has stopped')));
  }

  /** Batches are rendered in turn. One that fails leaves the renderer fit for the next. */
  render(chrome: Chrome, jobs: Job[]): Promise<Rendered[]> {
    const done = this.#queue.then(async () => {
      const { signal } = this.#ended;
      signal.throwIfAborted();
      this.#thread.postMessage({ chrome, jobs } satisfies Batch);
      const [reply] = (await once(this.#thread, 'message', { signal })) as [Reply];
      if ('failure' in reply) throw new Error(reply.failure);
      return reply.rendered;
    });
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#thread.terminate();
  }
}

/**
 * One page of any snapshot, such as a draft, as a build at `now` would make it, less its links to
 * other countries. Undefined when that snapshot has no page at `path`.
 */
export async function renderPage(
  renderer: Renderer,
  content: SiteContent | SitePlan,
  path: string,
  now: number,
): Promise<{ html: string; policy: string } | undefined> {
  const site = wholeSite(content, 'pages' in content ? content.pages : planPages(content, [content]), now);
  const page = site.pages.find((each) => each.path === path);
  if (!page) return undefined;
  const [rendered] = await renderer.render(site.chrome, [{ route: '/', page: pageData(site, page) }]);
  return rendered && { html: textOf(rendered), policy: rendered.policy };
}

export function textOf({ bytes }: Rendered): string {
  return new TextDecoder().decode(bytes);
}
