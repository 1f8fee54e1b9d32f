import { openAsBlob } from 'node:fs';
import { Hono } from 'hono';
import { INERT_FILE_POLICY } from '#src/routing/headers.ts';
import type { Feature } from '../feature.ts';
import type { ServerEnv } from '../http/env.ts';
import { found } from '../http/refusal.ts';
import { refuseUnknownCountry } from '../http/request.ts';
import type { Services } from '../services.ts';
import { campaignRoutes, catalogueRoutes, type CmsEnv } from './routes.ts';

function cmsRoutes({ content, now, workspace }: Services): Hono<CmsEnv> {
  return new Hono<CmsEnv>()
    .get('/public/*', async (context, next) => {
      refuseUnknownCountry(workspace, context);
      context.set('content', await content.of(context.var.country.code));
      context.set('now', now().getTime());
      await next();
    })
    .route('/public/v2', catalogueRoutes)
    .route('/public', campaignRoutes)
    .get('/files/:name', async (context) => {
      refuseUnknownCountry(workspace, context);
      const { path, type } = found(content.mediaFile(context.var.country.code, context.req.param('name')));
      // Streamed, or each slow reader of a video would hold all of it in memory.
      const blob = await openAsBlob(path);
      return context.body(blob.stream(), 200, {
        'Content-Length': String(blob.size),
        'Content-Type': type,
        'Content-Security-Policy': INERT_FILE_POLICY,
      });
    });
}

/** The live release, for other programs. It never shows what is saved but not yet published. */
export const cms: Feature = {
  routes: (services) => new Hono<ServerEnv>().route('/api/cms', cmsRoutes(services)),
};
