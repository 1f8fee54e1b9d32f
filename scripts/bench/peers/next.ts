import type { Markup, Peer } from './markup.ts';

const ISLAND = `'use client';
import { useEffect, useState } from 'react';
export default function Island({ children }) {
  const [isSent, setIsSent] = useState(false);
  useEffect(() => void document.documentElement.toggleAttribute('data-hydrated', true), []);
  const send = (event) => { event.preventDefault(); setIsSent(true); };
  return <div className="peer" aria-busy={isSent} onSubmit={send}>{children}</div>;
}`;

function layoutOf({ htmlAttrs, bodyAttrs }: Markup): string {
  return `import { attributesToProps as props } from 'html-react-parser';
export default function Layout({ children }) {
  return <html {...props(${JSON.stringify(htmlAttrs)})}><body {...props(${JSON.stringify(bodyAttrs)})}>{children}</body></html>;
}`;
}

/** A server component. The parser runs in the build, and gives the elements that JSX would. */
function pageOf(page: Markup): string {
  return `import parse, { attributesToProps as props, domToReact } from 'html-react-parser';
import Island from '../Island';
const { title, meta, link, css, body } = ${JSON.stringify(page)};
const options = {
  replace: (node) => node.name === 'peer-island' ? <Island>{domToReact(node.children, options)}</Island> : undefined,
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
  build: 'next build',
  output: 'out',
  filesOf: (pages) => ({
    'next.config.mjs': `export default { output: 'export' };`,
    'app/Island.js': ISLAND,
    ...Object.fromEntries(
      pages.flatMap((page): [string, string][] => [
        [`app/${page.name}/layout.js`, layoutOf(page)],
        [`app/${page.name}/page.js`, pageOf(page)],
      ]),
    ),
  }),
};
