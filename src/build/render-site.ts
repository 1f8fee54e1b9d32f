/** Renders the pages and cards whose keys the last build does not have. */
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pageFile } from '#src/routing/manifest.ts';
import { cardIndexes, indexJson, textFiles, type CardIndex } from '#src/views/files.ts';
import { pageData } from '#src/views/pages.ts';
import { CARD_END, type WholeSite } from '#src/views/site.ts';
import { keyOf } from './digest.ts';
import { linkFiles, readJsonFile, writeNewFile, type BuildFiles } from './files.ts';
import { assetsNamedIn, type BuiltPages } from './page-contents.ts';
import { Renderer, textOf, type Job } from './renderer.ts';

const PAGES_PER_BATCH = 25;
/** A thread takes as long to warm up as this many pages take to render. */
const PAGES_PER_THREAD = 200;
/** This bounds a build's memory. */
const MAX_THREADS = 2;

/** What a build holds, for the next one to reuse. */
export interface BuildRecord<Pages = BuiltPages> {
  pages: Pages;
  /** The keys of each index's cards, in their order. */
  cards: Record<string, string[]>;
}

export interface Work {
  site: WholeSite;
  files: BuildFiles;
  renderer: Renderer;
  /** The digest of the bundle and the chrome, which every key includes. */
  common: string;
  last: BuildRecord;
}

export async function writePages(work: Work): Promise<{ pages: BuiltPages; reused: number }> {
  const { site, files, common, last } = work;
  const jobs = site.pages.map((page): [string, Job] => [
    // Hosts look for 404.html at the root, whatever the locale's prefix.
    page.route === 'not-found' ? '/404' : page.path,
    { route: '/', page: pageData(site, page) },
  ]);
  const all = [...new Map(jobs).set('/admin', { route: '/admin' })].map(([path, job]) => ({
    path,
    job,
    key: keyOf([common, job]),
  }));
  const { kept = [], stale = [] } = Object.groupBy(all, ({ path, key }) =>
    last.pages[path]?.key === key ? 'kept' : 'stale',
  );

  const built = { ...last.pages };
  const waiting = [...stale];
  const renderBatches = async (renderer: Renderer): Promise<void> => {
    for (let batch; (batch = waiting.splice(0, PAGES_PER_BATCH)).length;) {
      const rendered = await renderer.render(
        site.chrome,
        batch.map(({ job, path }) => ({ ...job, file: join(files.nextDist, pageFile(path)) })),
      );
      for (const [position, { path, key }] of batch.entries()) {
        const { policy = '', contents } = rendered[position] ?? {};
        if (!contents) throw new Error(`${path}: is not a page`);
        built[path] = { key, policy, ...contents };
      }
    }
  };
  const threads = Math.min(availableParallelism(), MAX_THREADS, Math.ceil(stale.length / PAGES_PER_THREAD));
  const more = Array.from({ length: threads - 1 }, () => new Renderer(files));
  // Each has a second batch waiting, so that it never waits for this thread.
  await Promise.all([
    ...[work.renderer, ...more].flatMap((renderer) => [renderBatches(renderer), renderBatches(renderer)]),
    Promise.resolve().then(() =>
      linkFiles(
        files.dist,
        files.nextDist,
        kept.map(({ path }) => pageFile(path)),
      ),
    ),
  ]).finally(() => more.forEach((renderer) => void renderer[Symbol.asyncDispose]()));

  // In the plan's order, so that nothing made from it depends on which pages were rendered.
  const pages = Object.fromEntries(all.flatMap(({ path }) => (built[path] ? [[path, built[path]]] : [])));
  return { pages, reused: kept.length };
}

async function renderIndex(
  work: Work,
  path: string,
  index: CardIndex,
): Promise<{ keys: string[]; json: string }> {
  const { site, files, renderer, common, last } = work;
  const { card, items } = index;
  const keys = items.map(({ props }) => keyOf([common, card, props]));
  const earlier = last.cards[path] ? readJsonFile<{ html: string }[]>(join(files.dist, path)) : [];
  const known = new Map(last.cards[path]?.map((key, position) => [key, earlier[position]?.html]));

  const props = items.filter((_, position) => !known.has(keys[position] ?? '')).map((item) => item.props);
  const rendered = props.length
    ? await renderer.render(site.chrome, [{ route: '/cards', cards: { card, props } }])
    : [];
  const fresh = rendered.flatMap((each) => textOf(each).split(CARD_END)).values();
  const cards = keys.map((key) => known.get(key) ?? fresh.next().value);
  return { keys, json: indexJson(index, cards) };
}

/** Writes all that is not a page, and gives the hashed files that those name. */
export async function writeOtherFiles(
  work: Work,
): Promise<Pick<BuildRecord, 'cards'> & { assets: string[] }> {
  const { site, files, renderer } = work;
  const texts = await textFiles(site);
  const cards: BuildRecord['cards'] = {};
  const addIndex = async ([path, index]: [string, CardIndex]): Promise<void> => {
    ({ keys: cards[path], json: texts[path] } = await renderIndex(work, path, index));
  };
  const [marks] = await Promise.all([
    renderer.render(site.chrome, [{ route: '/brand-marks.svg' }]),
    ...Object.entries(cardIndexes(site)).map(addIndex),
  ]);
  texts['/brand-marks.svg'] = marks.map(textOf).join();

  for (const [path, text] of Object.entries(texts)) writeNewFile(join(files.nextDist, path), text);
  return { cards, assets: Object.values(texts).flatMap(assetsNamedIn) };
}
