import { parseHTML } from 'linkedom';
import { MEDIA_PATH, variantNamed } from '#src/content/media/names.ts';

type Attributes = Record<string, string>;

/** A built page without its scripts. A peer makes a component of each `<peer-island>` and `<peer-image>`. */
export interface Markup {
  name: string;
  title: string;
  htmlAttrs: Attributes;
  bodyAttrs: Attributes;
  meta: Attributes[];
  link: Attributes[];
  css: string;
  body: string;
  /** The originals that it shows, by their names in the snapshot. */
  photographs: string[];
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

/** Leaves a photograph's sizes and formats to the peer, which is told how large a phone shows it. */
function handOver(image: Element): string[] {
  const { src = '', srcset, width, height, ...others } = attributesOf(image);
  const sources = [...(image.closest('picture')?.querySelectorAll('source') ?? [])];
  const forPhones = sources.find((source) => source.getAttribute('media')?.includes('max-width'));
  const [address = ''] = (forPhones?.getAttribute('srcset') ?? srcset ?? src).split(' ');
  const { source, size, crop, encoding } = variantNamed(address.slice(MEDIA_PATH.length)) ?? {};
  if (!source || typeof size !== 'number') return [];

  const density = encoding === 'webp' ? 1 : 2;
  const drawn = { width: size, height: crop?.height ?? (size * Number(height)) / Number(width) };
  const standIn = image.ownerDocument.createElement('peer-image');
  for (const [name, value] of Object.entries({ ...others, src: `/${source}` }))
    standIn.setAttribute(name, value);
  for (const [name, pixels] of Object.entries(drawn))
    standIn.setAttribute(name, String(Math.round(pixels / density)));
  for (const each of sources) each.remove();
  image.replaceWith(standIn);
  return [source];
}

export function markupOf(name: string, html: string): Markup {
  const { document } = parseHTML(html);
  const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];
  const css = all('style:not(noscript *)')
    .map(({ textContent }) => textContent)
    .join('');
  for (const element of all('script, style, template, noscript, link[rel=modulepreload]')) element.remove();
  const photographs = all('img').flatMap(handOver);

  return {
    name,
    photographs,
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
