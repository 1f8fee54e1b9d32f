import type { HonoRequest } from 'hono';
import { SECURITY_HEADERS } from '#src/routing/headers.ts';
import { routes } from '#src/routing/routes.ts';
import type { Release } from './release.ts';
import { headersFor, sendFile } from './send-file.ts';

export const NOT_FOUND_PATH = routes['not-found'].path;

const IN_ENGLISH = { 404: 'This page could not be found', 500: 'An error occurred. Please try again later.' };

/** The country's own page for the status, or a line of English when that page fails too. */
export function errorPage(request: HonoRequest, release: Release, status: 404 | 500): Response {
  const path = status === 404 ? NOT_FOUND_PATH : release.manifest.localePrefix + routes.error.path;
  const page = release.files.get(path);
  try {
    if (page) return sendFile(request, release, page, headersFor(release, path, page), status);
  } catch {
    // The disk that failed the first page has failed this one.
  }
  return new Response(IN_ENGLISH[status], { status, headers: SECURITY_HEADERS });
}
