import { Hono } from 'hono';
import { listReply, paging, readQuery } from '../http/query.ts';
import type { CmsEnv } from './env.ts';

export const blogRoutes = new Hono<CmsEnv>().get('/getBlogPosts', async (context) =>
  context.json(listReply(await context.var.content.posts, readQuery(context, paging))),
);
