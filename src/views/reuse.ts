/** A build's side of incremental builds; build/build-site.ts puts the pages left out back in. */
import { addToJournal, readLedger } from '#src/build/ledger.ts';
import { addressOf } from '#src/routing/page-file.ts';
import type { Page } from '#src/routing/page.ts';
import { isUnchanged, watchSite } from './dependencies.ts';
import type { Site } from './site.ts';

let pagesByPath: Map<string, Page> | undefined;

/** Leaves out the pages that the last build has as they would come out now. */
export function withoutReusable(site: Site, pages: Page[]): Page[] {
  const ledger = readLedger(BUILD_FILES);
  const { reusable = [], stale = [] } = Object.groupBy(pages, (page) => {
    const earlier = ledger[page.path];
    return earlier && isUnchanged(site, page, earlier.dependencies) ? 'reusable' : 'stale';
  });
  addToJournal(
    BUILD_FILES,
    reusable.map(({ path }) => [path]),
  );
  return stale;
}

/** Renders a page, and notes what it read and which policy it needs. */
export async function renderOnRecord(
  locals: App.Locals,
  { pathname }: URL,
  render: () => Promise<Response>,
): Promise<Response> {
  const path = addressOf(pathname);
  pagesByPath ??= new Map(locals.site.pages.map((page) => [page.path, page]));
  const { site, dependencies } = watchSite(locals.site, pagesByPath.get(path));
  locals.site = site;

  // A prerendered page is not streamed, so it has read all that it will by now.
  const response = await render();
  const policy = response.headers.get('Content-Security-Policy');
  if (policy) addToJournal(BUILD_FILES, [[path, { dependencies: dependencies(), policy }]]);
  return response;
}
