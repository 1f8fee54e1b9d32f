import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { lookup } from 'mrmime';
import { mockService } from './http.ts';

function splatOf(pattern, path) {
  if (!pattern.endsWith('*'))
    return new RegExp(`^${pattern.replace(/:\w+/, '[^/]+')}$`).test(path) ? '' : undefined;
  return path.startsWith(pattern.slice(0, -1)) ? path.slice(pattern.length - 1) : undefined;
}

/** Serves a folder as Cloudflare Pages does: `_redirects` first, `_headers`, `.html` files and `404.html`. */
export function staticHost(dist) {
  const read = (file) => readFileSync(join(dist, file));

  return mockService((request, response) => {
    const url = new URL(request.url, 'http://host');
    let { pathname } = url;
    for (const rule of String(read('_redirects')).trim().split('\n')) {
      const [from, to, status] = rule.split(' ');
      const splat = splatOf(from, pathname);
      if (splat === undefined) continue;
      if (status !== '200')
        return response
          .writeHead(Number(status), { location: to.replace(':splat', splat) + url.search })
          .end();
      pathname = to;
      break;
    }
    for (const block of String(read('_headers'))
      .trim()
      .split(/\n(?=\/)/)) {
      const [pattern, ...headers] = block.split('\n  ');
      if (splatOf(pattern, pathname) === undefined) continue;
      for (const header of headers) response.appendHeader(...header.split(/: (.*)/, 2));
    }
    const file = [pathname, `${pathname}.html`, `${pathname}index.html`].find((each) =>
      statSync(join(dist, each), { throwIfNoEntry: false })?.isFile(),
    );
    response
      .writeHead(file ? 200 : 404, { 'content-type': lookup(file ?? '404.html') })
      .end(read(file ?? '404.html'));
  });
}
