import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import type { HonoRequest } from 'hono';
import { parse as parseRange } from 'range-parser';
import { DOCUMENT_HEADERS, IMMUTABLE, INERT_FILE_POLICY, SECURITY_HEADERS } from '#src/routing/headers.ts';
import { routes } from '#src/routing/routes.ts';
import { isHashedAsset, type Encoding, type Release, type ReleaseFile } from './release.ts';

const MAX_BYTES_IN_MEMORY = 1024 * 1024;
const UNSATISFIABLE = 2;

const ACCEPTED = { br: /\bbr\b(?!\s*;\s*q=0(?!\.\d*[1-9]))/, gzip: /\bgzip\b(?!\s*;\s*q=0(?!\.\d*[1-9]))/ };

export function accepts(request: HonoRequest, encoding: Encoding): boolean {
  return ACCEPTED[encoding].test(request.header('Accept-Encoding') ?? '');
}

/** Only what can be opened as a document needs a policy; on a small file each header counts. */
function protectionFor(release: Release, type: string): Record<string, string> {
  if (type === 'text/html')
    return { ...SECURITY_HEADERS, 'Content-Security-Policy': release.manifest.contentSecurityPolicy };
  return {
    'X-Content-Type-Options': 'nosniff',
    ...(type.includes('xml') && { ...DOCUMENT_HEADERS, 'Content-Security-Policy': INERT_FILE_POLICY }),
  };
}

export function headersFor(
  release: Release,
  path: string,
  { type, isCompressed }: ReleaseFile,
): Record<string, string> {
  return {
    ...protectionFor(release, type),
    'Content-Type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    'Cache-Control': isHashedAsset(path) ? IMMUTABLE : 'no-cache',
    ...(isCompressed ? { Vary: 'Accept-Encoding' } : { 'Accept-Ranges': 'bytes' }),
  };
}

/** Safari plays no video from a server that ignores ranges. */
export function stream(
  request: HonoRequest,
  path: string,
  size: number,
  headers: Record<string, string>,
): Response {
  // A download that resumes after the file changed must start again.
  const isSameFile = (request.header('If-Range') ?? headers.ETag) === headers.ETag;
  const {
    code,
    ranges: [range],
  } = parseRange(size, (isSameFile && request.header('Range')) || '');
  if (!range && code === UNSATISFIABLE)
    return new Response(null, { status: 416, headers: { ...headers, 'Content-Range': `bytes */${size}` } });

  if (range) headers['Content-Range'] = `bytes ${range.start}-${range.end}/${size}`;
  headers['Content-Length'] = String(range ? range.end - range.start + 1 : size);
  const body =
    request.method === 'HEAD' ? null : (Readable.toWeb(createReadStream(path, range)) as ReadableStream);
  return new Response(body, { status: range ? 206 : 200, headers });
}

export function sendFile(
  request: HonoRequest,
  release: Release,
  file: ReleaseFile,
  headers: Record<string, string>,
  status = 200,
): Response {
  if (status === 200) {
    // Weak where the three encodings of a file share it.
    headers.ETag = `${file.isCompressed ? 'W/' : ''}"${file.hash}"`;
    if (request.header('If-None-Match')?.includes(`"${file.hash}"`))
      return new Response(null, { status: 304, headers });
  }
  if (!file.isCompressed && (file.size > MAX_BYTES_IN_MEMORY || request.header('Range'))) {
    return stream(request, release.pathOnDisk(file), file.size, headers);
  }

  const encoding = (['br', 'gzip'] as const).find((each) => file.isCompressed && accepts(request, each));
  if (encoding) headers['Content-Encoding'] = encoding;
  const content = release.content(file, encoding);
  headers['Content-Length'] = String(content.length);
  return new Response(content, { status, headers });
}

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
