import type { KyInstance } from 'ky';
import pMap from 'p-map';
import { Problem } from '#src/content-files/problems.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { refuseSharedSlugs } from '../cms/pull-catalogue.ts';
import { CONCURRENCY, type CmsSource } from '../cms/source.ts';
import type { Direction } from '../schema.ts';
import { cmsDrafts } from './cms.ts';
import { completePost, type Draft, type Warn } from './draft.ts';
import { feedDrafts } from './feed.ts';
import { filesOf, lastGoodPosts } from './last-good.ts';
import type { Post } from './schemas.ts';
import { wordPressDrafts } from './wordpress.ts';

interface BlogSource extends CmsSource {
  http: KyInstance;
  directions: Direction[];
  warn: Warn;
}

export function hasOutsideBlog({ blog }: CountrySettings): boolean {
  return blog.withBlog && (blog.wordPressPosts !== undefined || blog.tildaBlog);
}

function draftsFrom(source: BlogSource): Promise<Draft[]> {
  const { http, settings, directions } = source;
  const { wordPressPosts, tildaBlog, getBlogsUrl } = settings.blog;
  if (wordPressPosts) return wordPressDrafts(http, wordPressPosts, directions);
  return tildaBlog && getBlogsUrl ? feedDrafts(http, getBlogsUrl, settings) : cmsDrafts(source);
}

/** The direction whose list of posts has the address that this post wants. */
function rivalOf(post: Draft | Post, directions: Direction[]): Direction | undefined {
  return directions.find(({ blogSlug }) => 'slug' in post && post.slug === blogSlug);
}

async function freshPosts(source: BlogSource): Promise<Post[]> {
  const drafts = await draftsFrom(source);
  refuseSharedSlugs(
    'posts',
    drafts.filter((draft) => 'slug' in draft),
  );
  for (const draft of drafts) {
    const rival = rivalOf(draft, source.directions);
    if (!rival) continue;
    throw new Problem(
      `post "${draft.title}": slug: "${rival.blogSlug}" is the blog slug of the direction ${rival.name}`,
    );
  }
  const posts = await pMap(drafts, (draft) => completePost(draft, source.downloads, source.warn), {
    concurrency: CONCURRENCY,
  });
  return posts.sort((a, b) => b.created.localeCompare(a.created));
}

/** The newest first. A blog in trouble must not hold up the catalogue, so its last good posts stay. */
export async function pullPosts(source: BlogSource, snapshotFolder: string): Promise<Post[]> {
  if (!source.settings.blog.withBlog) return [];
  try {
    return await freshPosts(source);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const kept = (await lastGoodPosts(snapshotFolder)).filter((post) => !rivalOf(post, source.directions));
    for (const file of kept.flatMap(filesOf)) source.downloads.media.files.add(file);

    const outcome = kept.length ? 'its last good posts stay' : 'there are no earlier posts to show';
    source.warn(`the blog was not updated, and ${outcome}:\n${error.message}`);
    return kept;
  }
}
