import { memo } from '#src/domain/memo.ts';
import { resolve } from 'node:path';
import type { Collection, ValuesIn } from './collection.ts';
import { directions } from './collections/direction.ts';
import { COLLECTIONS, LISTS, PAGES } from './collections/index.ts';
import { pictures } from './collections/picture.ts';
import type { Country } from './country.ts';
import type { Entries, Resolving } from './fields/field.ts';
import { readEntries, readSales, strayFiles } from './files/read-entries.ts';
import { ContentFolder, documentFile, readFirstStart, type Unsaved } from './files/folder.ts';
import { unknownIdsIn } from './files/unknown-ids.ts';
import { Media } from './media/media.ts';
import { allOrProblems, blamedOn, mistakeAt, Problem } from './problems.ts';
import { resolverOf, type Source } from './resolve.ts';
import { HOME_SLUG } from './slugs.ts';
import { SNAPSHOT_VERSION, snapshotSchema, type Post, type Snapshot } from './snapshot.ts';
import { CmsClient } from './sources/cms/client.ts';
import { cmsPosts, pullCms } from './sources/cms/pull.ts';
import { feedPosts } from './sources/feed.ts';
import { createHttp } from './http.ts';
import { wordPressPosts } from './sources/wordpress.ts';
import { readSnapshot, writeSnapshot } from './store.ts';

interface Folders {
  content: string;
  mediaCache: string;
  firstStart: string;
  snapshot: (code: Country['code']) => string;
}

export interface SnapshotOptions extends Pick<Resolving, 'warn'> {
  isDryRun?: boolean;
  timeoutMs?: number;
  /** A working copy's edits, to read in place of the files. */
  unsaved?: Unsaved;
  /** Snapshots that are given the same object share what outside sources answered. */
  fetchedFor?: object;
  /** Hears what is wrong with the blog, which by itself is only a warning. */
  onBlogFault?: (fault: Problem) => void;
}

const clients = memo<CmsClient>();
const pulled = memo<ReturnType<typeof pullCms>>();
const pulledPosts = memo<Promise<Entries<unknown> | undefined>>();

export function usesOutsideSources({ api, blog }: Country): boolean {
  return api.cms !== undefined || (blog.withBlog && (blog.wordPressPosts !== undefined || blog.tildaBlog));
}

/** The PDFs that the settings link under /documents. They keep their names, since people cite them. */
function documentsOf(folder: ContentFolder, media: Media): Promise<Snapshot['documents']> {
  const { code, documents } = folder.country;
  const linked = Object.entries(documents).flatMap(([key, document]) => {
    const file = documentFile(folder, document?.link);
    return file ? [{ key, ...file }] : [];
  });
  return allOrProblems(
    linked.map(async ({ key, name, path }) => {
      if (!folder.has(path))
        throw new Problem(`${code}.yaml: documents.${key}.link: there is no ${folder.shown(path)}`);
      return { name, file: await media.attachment(folder.absolute(path), ['pdf']) };
    }),
  );
}

/** Finds what pictures.yaml says of a file. */
function pictureNotes(folder: ContentFolder): (file: string) => ValuesIn<typeof pictures> | undefined {
  const folded = (file: string): string => resolve(file).normalize().toLowerCase();
  const { byKey } = readEntries(folder, pictures);
  const notes = new Map([...byKey].map(([key, entry]) => [folded(folder.absolute(key)), entry?.values]));
  return (file) => notes.get(folded(file));
}

/** A file in pages/ was meant to be a page. One elsewhere may be a note. */
function reportStrays(folder: ContentFolder, warn: SnapshotOptions['warn']): void {
  const { pages = [], others = [] } = Object.groupBy(strayFiles(folder, COLLECTIONS), (file) =>
    file.startsWith('pages/') ? 'pages' : 'others',
  );
  for (const file of others)
    warn(`${folder.shown(file)}: is not part of the site; check its name and folder`);
  if (pages.length)
    throw new Problem(
      pages.map((file) => `${folder.shown(file)}: is not a page: name it <key>.yaml, directly in pages/`),
    );
}

/** Every page links to the home page and to the legal documents. */
function refuseMissingPages(folder: ContentFolder, { pages }: Snapshot): void {
  const { code, documents } = folder.country;
  if (!pages.some(({ slug }) => slug === HOME_SLUG))
    throw blamedOn(mistakeAt(folder.shown('pages'), ['slug'], ['noHomePage', code]), 'pages', 'home');
  for (const [name, { page } = {}] of Object.entries(documents)) {
    if (!page || pages.some(({ key }) => key === page)) continue;
    const where = `${code}.yaml: documents.${name}.page`;
    throw blamedOn(mistakeAt(where, ['published'], ['noLegalPage', page]), 'pages', page);
  }
}

/** A blog in trouble must not hold up the catalogue, so its last good posts stay. */
async function lastGoodPosts(snapshotFolder: string, blogSlugs: string[]): Promise<Post[]> {
  const { posts } = await readSnapshot(snapshotFolder).catch(() => ({ posts: [] }));
  return posts.filter((post) => !('slug' in post && blogSlugs.includes(post.slug)));
}

/** Gathers all of a country's content, and replaces its snapshot only if all but the blog arrived. */
export async function takeSnapshot(
  country: Country,
  paths: Folders,
  { warn, isDryRun, timeoutMs, unsaved, onBlogFault, fetchedFor = {} }: SnapshotOptions,
): Promise<Snapshot> {
  const http = createHttp(timeoutMs);
  const folder = new ContentFolder(paths.content, country, readFirstStart(paths.firstStart), unsaved);
  const [address, ownNotes] = [country.api.cms, pictureNotes(folder)];
  const cms =
    address === undefined
      ? undefined
      : clients(fetchedFor, country.code, () => new CmsClient(http, address, country.code));
  const media = new Media(
    paths.mediaCache,
    http,
    (location) => (location instanceof URL ? cms?.pictureNotes.get(location.href) : ownNotes(location)),
    fetchedFor,
  );
  const outside = cms && (await pulled(fetchedFor, country.code, () => pullCms(cms, country)));

  const source: Source = async (collection) => {
    if (collection === LISTS.sales && !outside) return readSales(folder);
    if (collection !== LISTS.posts) return outside?.[collection.name] ?? readEntries(folder, collection);
    return (await pulledPosts(fetchedFor, country.code, outsidePosts)) ?? readEntries(folder, collection);
  };
  const outsidePosts = async (): Promise<Entries<unknown> | undefined> => {
    const { wordPressPosts: wordPress, tildaBlog, getBlogsUrl } = country.blog;
    if (wordPress) return wordPressPosts(http, wordPress, country.locale, await resolved(directions));
    if (tildaBlog && getBlogsUrl) return feedPosts(http, getBlogsUrl, country);
    return cms && outside && cmsPosts(cms, country, outside);
  };
  // A CMS sends only what this country has now.
  const isUnknownId = cms ? undefined : unknownIdsIn(folder);
  const resolved = resolverOf(source, { country, firstStart: folder.firstStart, media, warn, isUnknownId });
  const listOf = async (collection: Collection): Promise<unknown[]> => [
    ...(await resolved(collection)).values(),
  ];
  const gathered = async (
    declared: Record<string, Collection>,
    pick: (list: unknown[]) => unknown,
  ): Promise<object> =>
    Object.fromEntries(
      await allOrProblems(
        Object.entries(declared).map(async ([name, each]) => [name, pick(await listOf(each))] as const),
      ),
    );

  const { posts: blog, ...others } = LISTS;
  const [lists, copy, documents] = await allOrProblems([
    gathered(others, (list) => list),
    gathered(PAGES, ([only]) => only),
    documentsOf(folder, media),
    Promise.try(reportStrays, folder, warn),
  ]);
  const posts = await listOf(blog).catch(async (error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    onBlogFault?.(error);
    const blogSlugs = [...(await resolved(directions)).values()].map(({ blogSlug }) => blogSlug);
    const kept = await lastGoodPosts(paths.snapshot(country.code), blogSlugs);
    const outcome = kept.length ? 'its last good posts stay' : 'there are no earlier posts to show';
    warn(`the blog was not updated, and ${outcome}:\n${error.message}`);
    return kept;
  });

  const { currency } = country;
  const snapshot = snapshotSchema.parse({
    version: SNAPSHOT_VERSION,
    currency,
    ...lists,
    posts,
    documents,
    copy,
  });
  refuseMissingPages(folder, snapshot);
  if (!isDryRun) await writeSnapshot(paths.snapshot(country.code), snapshot, media.cacheFolder);
  return snapshot;
}
