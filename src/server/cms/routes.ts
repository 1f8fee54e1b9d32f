import { openAsBlob } from 'node:fs';
import { Hono, type MiddlewareHandler } from 'hono';
import { lookup } from 'mrmime';
import type { Workspace } from '#src/settings/workspace.ts';
import { INERT_FILE_POLICY } from '#src/routing/headers.ts';
import { refuseUnknownCountry } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import { campaignRoutes } from './campaign-routes.ts';
import { blogRoutes } from './blog-routes.ts';
import { catalogueRoutes } from './catalogue-routes.ts';
import type { CmsEnv } from './env.ts';
import { Library } from './library.ts';

/** The built-in CMS, mounted at /api/cms. */
export function cmsRoutes({ paths }: Workspace): Hono<CmsEnv> {
  const library = new Library(paths);

  const withContent: MiddlewareHandler<CmsEnv> = async (context, next) => {
    refuseUnknownCountry(context);
    context.set(
      'content',
      await library.contentFor(context.var.country, { asFirstRead: context.var.isSnapshot }),
    );
    await next();
  };

  return new Hono<CmsEnv>()
    .get('/public/*', withContent)
    .route('/public/v2', catalogueRoutes)
    .route('/public/v2', campaignRoutes)
    .route('/public', blogRoutes)
    .get('/files/:path{.+}', withContent, async (context) => {
      const file = context.var.content.media.get(context.req.param('path'));
      if (!file) throw new Refusal('notFound');
      // Streamed, or each slow reader of a video would hold all of it in memory.
      const blob = await openAsBlob(file);
      return context.body(blob.stream(), 200, {
        'Content-Length': String(blob.size),
        'Content-Type': lookup(file) ?? 'application/octet-stream',
        'Content-Security-Policy': INERT_FILE_POLICY,
      });
    });
}
