import type { APIRoute } from 'astro';
import { hostRedirectsOf } from '#src/routing/redirects.ts';

export const GET: APIRoute = ({ locals: { site } }) =>
  Response.json(hostRedirectsOf(site, site.pages).overflow);
