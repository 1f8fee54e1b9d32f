import type { SSRManifest } from 'astro';
import { shortHash } from './digest.ts';
import { markupContents, type PageContents } from './page-contents.ts';

type FinishPage = (markup: Buffer) => { bytes: Buffer; contents: PageContents };

/** Astro writes a link to this where the sheets belong. No page's text can imitate it. */
const PLACE = `/${crypto.randomUUID()}.css`;
const PLACE_TAG = `<link rel="stylesheet" href="${PLACE}">`;

/**
 * Takes each route's inlined style sheets away from Astro, and gives the way to put them into a
 * rendered page. They are half of every page, and Astro would hash and encode them again for each.
 */
export function takeStyleSheets({ routes }: SSRManifest): Map<string, FinishPage> {
  return new Map(
    routes.map(({ routeData, styles }) => {
      const tags = styles.splice(0, Infinity, { type: 'external', src: PLACE }).map((sheet) => {
        if (sheet.type !== 'inline') throw new Error(`${sheet.src} is not inlined`);
        return `<style>${sheet.content}</style>`;
      });
      return [routeData.route, finishWith(Buffer.from(tags.join('')))];
    }),
  );
}

function finishWith(sheets: Buffer): FinishPage {
  return (markup) => {
    const start = markup.indexOf(PLACE_TAG);
    if (start < 0) throw new Error('The page has no head for its styles');
    const end = start + PLACE_TAG.length;
    const bytes = Buffer.concat([markup.subarray(0, start), sheets, markup.subarray(end)]);
    // Blanked, or it would count as a link.
    const contents = {
      ...markupContents(markup.fill(' ', start, end)),
      hash: shortHash(bytes),
      size: bytes.length,
    };
    return { bytes, contents };
  };
}
