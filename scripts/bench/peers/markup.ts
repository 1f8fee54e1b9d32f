import { parseHTML } from 'linkedom';

type Attributes = Record<string, string>;

/** A built page without its scripts. Each island is a `<peer-island>`, for a peer to make a component of. */
export interface Markup {
  name: string;
  title: string;
  htmlAttrs: Attributes;
  bodyAttrs: Attributes;
  meta: Attributes[];
  link: Attributes[];
  css: string;
  body: string;
}

/** How a framework is asked for the same pages, at `/{name}`. */
export interface Peer {
  name: string;
  dependencies: Record<string, string>;
  build: string;
  output: string;
  filesOf: (pages: Markup[]) => Record<string, string>;
}

function attributesOf({ attributes }: Element): Attributes {
  return Object.fromEntries([...attributes].map(({ name, value }) => [name, value]));
}

export function markupOf(name: string, html: string): Markup {
  const { document } = parseHTML(html);
  const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];
  const css = all('style:not(noscript *)')
    .map(({ textContent }) => textContent)
    .join('');
  for (const element of all('script, style, template, noscript, link[rel=modulepreload]')) element.remove();

  return {
    name,
    title: document.title,
    htmlAttrs: attributesOf(document.documentElement),
    bodyAttrs: attributesOf(document.body),
    meta: all('head meta[content]:not([name=viewport], [http-equiv])').map(attributesOf),
    link: all('head link').map(attributesOf),
    css: `${css}.peer{display:contents}`,
    body: document.body.innerHTML
      .replaceAll(/<!--.*?-->/gs, '')
      .replaceAll(/<(\/?)astro-island(?:"[^"]*"|[^">])*>/g, '<$1peer-island>'),
  };
}
