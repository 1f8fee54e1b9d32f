import type { SSRManifest } from 'astro';
import { decodeHTMLAttribute } from 'entities';
import { LRUCache } from 'lru-cache';
import { shortHash } from './digest.ts';
import { laterClassesIn } from './later-classes.ts';
import { markupContents, type Latin1, type PageContents } from './page-contents.ts';
import { sheetWriter } from './sheet-rules.ts';

type FinishPage = (html: Latin1) => { bytes: Buffer; contents: PageContents };
/** The `<style>` for a page's markup. */
type StyleFor = (html: Latin1) => Buffer;

/** Astro writes a link to this where the sheets belong. No page's text can imitate it. */
const PLACE = `/${crypto.randomUUID()}.css`;
const PLACE_TAG = `<link rel="stylesheet" href="${PLACE}">`;
const CLASSES_AND_SCRIPTS = /class="[^"]*|_astro\/[\w.-]+\.js/g;

/**
 * Takes each route's inlined style sheets away from Astro, and gives the way to put them into a
 * rendered page. A public page gets only the rules that it can use.
 */
export function takeStyleSheets({ routes }: SSRManifest, assets: string): Map<string, FinishPage> {
  return new Map(
    routes.map(({ routeData: { route }, styles }) => {
      const sheets = styles.splice(0, Infinity, { type: 'external', src: PLACE }).map((sheet) => {
        if (sheet.type !== 'inline') throw new Error(`${sheet.src} is not inlined`);
        return sheet.content;
      });
      const css = sheets.join('');
      return [route, finishWith(route === '/' ? ownRulesOf(css, assets) : () => styleTag(css))];
    }),
  );
}

function styleTag(css: string): Buffer {
  return Buffer.from(`<style>${css}</style>`);
}

function ownRulesOf(css: string, assets: string): StyleFor {
  const write = sheetWriter(css);
  const laterClassesOf = laterClassesIn(assets);
  // Thousands of pages differ only in their words.
  const known = new LRUCache<string, Buffer>({
    max: 500,
    memoMethod: (used) => {
      const own = new Set(decodeHTMLAttribute(used).split(/[\s"]+/));
      const later = laterClassesOf(used);
      const has = (name: string): boolean => own.has(name) || later.has(name);
      // Inside what comes later a class may be data, as in `.badges .free`.
      return styleTag(write((classes) => classes.every(has) || later.has(classes[0] ?? '')));
    },
  });
  return (html) => known.memo([...new Set(html.match(CLASSES_AND_SCRIPTS))].join(' '));
}

function finishWith(styleFor: StyleFor): FinishPage {
  return (html) => {
    const start = html.indexOf(PLACE_TAG);
    if (start < 0) throw new Error('The page has no head for its styles');
    const [before, after] = [html.slice(0, start), html.slice(start + PLACE_TAG.length)];
    const bytes = Buffer.concat([
      Buffer.from(before, 'latin1'),
      styleFor(html),
      Buffer.from(after, 'latin1'),
    ]);
    const { links, ...found } = markupContents(html);
    const own = links.filter((link) => link !== PLACE);
    return { bytes, contents: { ...found, links: own, hash: shortHash(bytes), size: bytes.length } };
  };
}
