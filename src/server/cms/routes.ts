import { readFile } from 'node:fs/promises';
import { Hono, type MiddlewareHandler } from 'hono';
import { lookup } from 'mrmime';
import * as v from 'valibot';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { INERT_FILE_POLICY } from '#src/routing/headers.ts';
import { readQuery } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import { campaignRoutes } from './campaign-routes.ts';
import { blogRoutes } from './blog-routes.ts';
import { catalogueRoutes } from './catalogue-routes.ts';
import type { CmsEnv } from './env.ts';
import { Library } from './library.ts';

const countryQuery = { country: v.optional(v.pipe(v.string(), v.toLowerCase(), v.picklist(COUNTRY_CODES))) };

/** The built-in CMS, mounted at /api/cms. `country` in the query wins over the host. */
export function cmsRoutes({ paths, countries }: Workspace): Hono<CmsEnv> {
  const library = new Library(paths);

  const withContent: MiddlewareHandler<CmsEnv> = async (context, next) => {
    const { country } = readQuery(context, countryQuery);
    context.set('content', await library.contentFor(country ? countries[country] : context.var.country));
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
      return context.body(await readFile(file), 200, {
        'Content-Type': lookup(file) ?? 'application/octet-stream',
        'Content-Security-Policy': INERT_FILE_POLICY,
      });
    });
}
