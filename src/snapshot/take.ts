import { ContentFolder } from '#src/content-files/folder.ts';
import { allOrProblems } from '#src/content-files/problems.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Paths } from '#src/settings/paths.ts';
import type { Warn } from './blog/draft.ts';
import { hasOutsideBlog, pullPosts } from './blog/pull.ts';
import { CmsClient } from './cms/client.ts';
import { pullBranding } from './cms/pull-branding.ts';
import { pullCatalogue } from './cms/pull-catalogue.ts';
import { pullSales } from './sales/pull.ts';
import { pullCopy } from './copy/pull.ts';
import { pullDocuments } from './documents.ts';
import { Downloads } from './downloads.ts';
import { pullEvents } from './events/pull.ts';
import { BUILT_IN_ORIGIN, createHttp, type HttpOptions } from './http.ts';
import { MediaCollector } from './media.ts';
import { SNAPSHOT_VERSION, type Snapshot } from './schema.ts';
import { writeSnapshot } from './store.ts';

/** Pulls all of a country's content, and replaces its snapshot only if all but the blog arrived. */
export async function takeSnapshot(
  settings: CountrySettings,
  paths: Paths,
  { warn, isDryRun, ...httpOptions }: HttpOptions & { warn: Warn; isDryRun?: boolean },
): Promise<Snapshot> {
  const http = createHttp(httpOptions);
  const media = new MediaCollector(paths.mediaCache);
  const cms = new CmsClient(http, settings.api.cms ?? `${BUILT_IN_ORIGIN}/api/cms`, settings.code);
  const source = { cms, downloads: new Downloads(http, media), settings };

  const folder = await ContentFolder.open(paths.content, settings);

  const [catalogue, branding, documents, copy] = await allOrProblems([
    pullCatalogue(source),
    pullBranding(source),
    pullDocuments(folder, settings, media),
    pullCopy(folder, media),
  ]);
  const { directions } = catalogue;
  const events = await pullEvents(source, directions);
  const posts = await pullPosts({ ...source, http, directions, warn }, paths.snapshot(settings.code));
  const selling = await pullSales(source, catalogue.courses);

  const snapshot: Snapshot = {
    version: SNAPSHOT_VERSION,
    currency: settings.currency,
    ...catalogue,
    ...selling,
    posts,
    events,
    branding,
    documents,
    copy,
  };
  if (!isDryRun) await writeSnapshot(paths.snapshot(settings.code), snapshot, media);
  return snapshot;
}

export function usesOutsideSources(settings: CountrySettings): boolean {
  return settings.api.cms !== undefined || hasOutsideBlog(settings);
}
