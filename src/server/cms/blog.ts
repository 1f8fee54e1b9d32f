import { allOrProblems } from '#src/content-files/problems.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { PostReply } from '#src/snapshot/blog/cms.ts';
import { postFile, postTextFile } from './blog-files.ts';
import { hasTextFor, type Catalogue } from './catalogue.ts';
import type { ContentReader } from './reader.ts';
import { References } from './references.ts';

/** The posts that have a text in the country's language, the newest first. */
export async function readPosts(
  reader: ContentReader,
  settings: CountrySettings,
  { directionsByKey, itemsByKey }: Catalogue,
): Promise<PostReply[]> {
  const reading = reader.folder.subfolders('blog').map(async (key) => {
    if (!hasTextFor(reader, `blog/${key}`, settings)) return [];
    const [facts, words] = await allOrProblems([
      reader.read(`blog/${key}/post.yaml`, (fields) => postFile(fields, settings.timeZone)),
      reader.read(`blog/${key}/${settings.locale}.md`, postTextFile),
    ]);
    return [{ key, ...facts, ...words }];
  });
  const posts = (await allOrProblems(reading)).flat();

  const references = new References();
  const at = (key: string, file: string, field: string): string =>
    `${reader.folder.shown(`blog/${key}/${file}`)}: ${field}`;

  references.requireUnique(posts.map(({ key, id }) => [at(key, 'post.yaml', 'id'), id]));
  references.requireUnique([
    // A direction's list and a post share the addresses under /blog.
    ...Object.entries(directionsByKey).map(([key, { slug, blogSlug }]): [string, string] => [
      `${reader.folder.shown('directions.yaml')}: ${key}.${blogSlug ? 'blogSlug' : 'slug'}`,
      blogSlug ?? slug,
    ]),
    ...posts.map(({ key, slug }): [string, string] => [at(key, `${settings.locale}.md`, 'slug'), slug]),
  ]);

  const replies = posts.map(({ key, title, description, body, cover, direction, courses, ...facts }) => ({
    ...facts,
    og_title: title,
    og_description: description,
    og_image: cover ? [{ url: cover }] : [],
    content: body,
    directions: references
      .resolve(
        at(key, 'post.yaml', 'direction'),
        direction ? [direction] : [],
        directionsByKey,
        'directions.yaml',
      )
      .map(({ id }) => ({ id })),
    courses: references
      .resolve(at(key, 'post.yaml', 'courses'), courses, itemsByKey, 'courses/')
      .flat()
      .map(({ showcase }) => ({ id: showcase.id })),
  }));
  references.throwProblems();
  return replies.sort((a, b) => b.created.localeCompare(a.created) || b.id - a.id);
}
