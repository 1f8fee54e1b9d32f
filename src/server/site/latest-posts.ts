import type { Handler } from 'hono';
import * as v from 'valibot';
import { POST_INDEX_PATH, type PostEntry } from '#src/contracts/posts.ts';
import { paging, wholeNumber } from '#src/contracts/query.ts';
import type { ServerEnv } from '../http/env.ts';
import { readQuery } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';

const postsQuery = { offset: paging.offset, per_page: v.optional(wholeNumber, '4') };

/** The live site's newest posts, whatever their source, for a landing page on any other host to show. */
export function latestPosts({ releases }: Services): Handler<ServerEnv> {
  return (context) => {
    const { offset, per_page } = readQuery(context, postsQuery);
    const release = releases.of(context.var.country.code);
    if (!release?.files.has(POST_INDEX_PATH)) throw new Refusal('notFound');

    const posts = JSON.parse(release.text(POST_INDEX_PATH)) as PostEntry[];
    return context.json(posts.slice(offset, offset + per_page), 200, { 'Access-Control-Allow-Origin': '*' });
  };
}
