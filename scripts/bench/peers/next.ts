import type { Markup, Peer } from './markup.ts';

const ISLAND = `'use client';
import { useEffect, useState } from 'react';
export default function Island({ children }) {
  const [isSent, setIsSent] = useState(false);
  useEffect(() => void document.documentElement.toggleAttribute('data-hydrated', true), []);
  const send = (event) => { event.preventDefault(); setIsSent(true); };
  return <div className="peer" aria-busy={isSent} onSubmit={send}>{children}</div>;
}`;

/** A static export has no image server, so Next's own optimiser runs after the build, as that server would call it. */
const LOADER = `'use client';
export default ({ src, width }) => src + '.' + width + '.avif';`;
const OPTIMISE = `import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { optimizeImage } from 'next/dist/server/image-optimizer/sharp.js';
const pages = globSync('out/*.html').map((page) => readFileSync(page, 'utf8')).join();
for (const name of new Set(pages.match(/\\w+\\.jpg\\.\\d+\\.avif/g))) {
  const [stem, , width] = name.split('.');
  const buffer = readFileSync('public/' + stem + '.jpg');
  writeFileSync('out/' + name, await optimizeImage({ buffer, contentType: 'image/avif', quality: 75, timeoutInSeconds: 60, width: Number(width) }));
}`;
/** Of Next's default widths, the two that the benchmark's phone takes. */
const IMAGES = { loader: 'custom', loaderFile: './loader.js', imageSizes: [256], deviceSizes: [640] };

function layoutOf({ htmlAttrs, bodyAttrs }: Markup): string {
  return `import { attributesToProps as props } from 'html-react-parser';
export default function Layout({ children }) {
  return <html {...props(${JSON.stringify(htmlAttrs)})}><body {...props(${JSON.stringify(bodyAttrs)})}>{children}</body></html>;
}`;
}

/** A server component. The parser runs in the build, and gives the elements that JSX would. */
function pageOf(page: Markup): string {
  return `import parse, { attributesToProps as props, domToReact } from 'html-react-parser';
import Image from 'next/image';
import Island from '../Island';
const { title, meta, link, css, body } = ${JSON.stringify(page)};
const options = {
  replace: (node) => node.name === 'peer-island' ? <Island>{domToReact(node.children, options)}</Island>
    : node.name === 'peer-image' ? <Image {...props(node.attribs)} sizes={node.attribs.width + 'px'} preload={'fetchpriority' in node.attribs} loading={node.attribs.loading ?? 'eager'} />
    : undefined,
};
export const metadata = { title };
export default function Page() {
  return <>
    {meta.map((each, key) => <meta key={key} {...props(each)} />)}
    {link.map((each, key) => <link key={key} {...props(each)} />)}
    <style href="page" precedence="default">{css}</style>
    {parse(body, options)}
  </>;
}`;
}

export const next: Peer = {
  name: 'Next.js',
  dependencies: { next: '16.5.3', react: '19', 'react-dom': '19', 'html-react-parser': '6.1.10' },
  build: 'next build && node optimise.js',
  output: 'out',
  filesOf: (pages) => ({
    'next.config.mjs': `export default { output: 'export', images: ${JSON.stringify(IMAGES)} };`,
    'loader.js': LOADER,
    'optimise.js': OPTIMISE,
    'app/Island.js': ISLAND,
    ...Object.fromEntries(
      pages.flatMap((page): [string, string][] => [
        [`app/${page.name}/layout.js`, layoutOf(page)],
        [`app/${page.name}/page.js`, pageOf(page)],
      ]),
    ),
  }),
};
