import type { SSRManifest } from 'astro';
import { shortHash } from './digest.ts';
import { markupContents, type PageContents } from './page-contents.ts';

type FinishPage = (markup: Buffer) => { bytes: Buffer; contents: PageContents };

/**
 * Takes each route's inlined style sheets away from Astro, and gives the way to put them into a
 * rendered page. They are half of every page, and Astro would hash and encode them again for each.
 */
export function takeStyleSheets({ routes }: SSRManifest): Map<string, FinishPage> {
  return new Map(
    routes.map(({ routeData, styles }) => {
      const tags = styles.splice(0).map((sheet) => {
        if (sheet.type !== 'inline') throw new Error(`${sheet.src} is not inlined`);
        return `<style>${sheet.content}</style>`;
      });
      return [routeData.route, finishWith(Buffer.from(tags.join('')))];
    }),
  );
}

function finishWith(sheets: Buffer): FinishPage {
  const { inlineCode } = markupContents(sheets);
  return (markup) => {
    const end = markup.indexOf('</head>');
    const bytes = Buffer.concat([markup.subarray(0, end), sheets, markup.subarray(end)]);
    const contents = { ...markupContents(markup), hash: shortHash(bytes), size: bytes.length };
    contents.inlineCode.push(...inlineCode);
    return { bytes, contents };
  };
}
