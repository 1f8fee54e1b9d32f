import { Hono } from 'hono';
import { Problem } from '#src/content-files/problems.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import type { Fetch } from '#src/snapshot/http.ts';
import type { CmsEnv } from './env.ts';
import { cmsRoutes } from './routes.ts';

/** The built-in CMS with no socket, for a snapshot. Unlike the public one, it names faulty files. */
export function inProcessCms(workspace: Workspace, country: CountryCode): Fetch {
  const app = new Hono<CmsEnv>({ strict: false })
    .use((context, next) => {
      context.set('country', workspace.countries[country]);
      context.set('isSnapshot', true);
      return next();
    })
    .route('/api/cms', cmsRoutes(workspace))
    .onError((error, context) => {
      if (error instanceof Problem) return context.json({ error: error.message }, 422);
      throw error;
    });
  return async (request) => app.fetch(request);
}
