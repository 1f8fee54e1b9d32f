/** Makes plain HTML of what Word and Google Docs put on the clipboard. The editor's schema drops the rest. */
import { inertHolder } from './markdown.ts';

const WORD_MARKER = '[style*="mso-list:Ignore" i], [style*="mso-list: Ignore" i]';

export interface Pasted {
  html: string;
  /** By the id of the piece that holds each one's place. */
  pictures: Map<string, Blob>;
  /** How many pictures stayed on another site, or in a file that a page cannot read. */
  lost: number;
}

/** Plain HTTP has no randomUUID. */
export const newPlaceId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

function rename(element: Element, tag: string): Element {
  const other = element.ownerDocument.createElement(tag);
  for (const name of ['colspan', 'rowspan'].filter((each) => element.hasAttribute(each)))
    other.setAttribute(name, element.getAttribute(name) ?? '');
  other.append(...element.childNodes);
  element.replaceWith(other);
  return other;
}

/** Word has no lists, only paragraphs that say their list and level, and begin with a typed marker. */
function rebuildWordLists(root: Element): void {
  let open: { list: Element; level: number; id: string | undefined }[] = [];
  for (const paragraph of root.querySelectorAll('p[style*="mso-list"]')) {
    const [, id, depth] = /mso-list:\s*(l\d+) level(\d)/.exec(paragraph.getAttribute('style') ?? '') ?? [];
    if (!depth) continue;
    const [level, marker] = [Number(depth), paragraph.querySelector(WORD_MARKER)?.textContent.trim() ?? ''];
    if (paragraph.previousElementSibling !== open[0]?.list) open = [];
    open = open.filter((each) => each.level < level || (each.level === level && each.id === id));

    if (open.at(-1)?.level !== level) {
      const list = paragraph.ownerDocument.createElement(/^\(?\w+[.)]|^\d/.test(marker) ? 'ol' : 'ul');
      if (level === 1 && parseInt(marker) > 1) list.setAttribute('start', String(parseInt(marker)));
      const parent = open.at(-1)?.list.lastElementChild;
      if (parent) parent.append(list);
      else paragraph.before(list);
      open.push({ list, level, id });
    }
    open.at(-1)?.list.append(rename(paragraph, 'li'));
  }
  for (const marker of root.querySelectorAll(WORD_MARKER)) marker.remove();
}

/** Word's HTML names files on the disk. The pictures themselves are in its RTF, in the same order. */
function picturesInRtf(rtf: string): (Blob | undefined)[] {
  // Each may come a second time, in an older format.
  const pictures = rtf.split(/(?<!\\nonshppict ?)\{\\pict\b/).slice(1);
  return pictures.map((picture) => {
    const hex = /\\(?:png|jpeg)blip[^]*?[\s}]((?:89504e47|ffd8ff)[\da-f\s]+)\}/i.exec(picture)?.[1];
    const bytes = hex?.match(/[\da-f]{2}/gi)?.map((byte) => parseInt(byte, 16));
    return bytes && new Blob([Uint8Array.from(bytes)]);
  });
}

function pictureInAddress(address: string): Blob | undefined {
  const [, base64] = /^data:image\/[\w+]+;base64,([\w+/\s]+)=*$/.exec(address) ?? [];
  try {
    return base64 ? new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]) : undefined;
  } catch {
    return undefined;
  }
}

function takePictures(root: Element, rtf: string): Omit<Pasted, 'html'> {
  const taken = { pictures: new Map<string, Blob>(), lost: 0 };
  const onDisk = [...root.querySelectorAll('img[src^="file:"]')];
  const inRtf = onDisk.length ? picturesInRtf(rtf) : [];
  for (const image of root.querySelectorAll('img')) {
    const address = image.getAttribute('src') ?? '';
    // One of the library's, copied from another text.
    if (/^\/[^/]/.test(address)) continue;
    const picture =
      pictureInAddress(address) ??
      (inRtf.length === onDisk.length ? inRtf[onDisk.indexOf(image)] : undefined);
    if (picture) {
      const [place, id] = [image.ownerDocument.createElement('span'), newPlaceId()];
      place.setAttribute('data-pending', id);
      image.before(place);
      taken.pictures.set(id, picture);
    } else taken.lost++;
    image.remove();
  }
  return taken;
}

function tidy(root: Element): void {
  const all = (selector: string): Element[] => [...root.querySelectorAll(selector)];
  for (const title of all('p.MsoTitle')) rename(title, 'h1');
  for (const heading of all('p[role=heading][aria-level]'))
    rename(heading, `h${parseInt(heading.getAttribute('aria-level') ?? '') || 2}`);
  // The page has its own first heading.
  for (const heading of all('h1').length ? all('h1, h2, h3, h4, h5') : [])
    rename(heading, `h${Number(heading.localName[1]) + 1}`);

  // Markdown's tables begin with a row of headings, and have no widths.
  const firstCells = all('table').flatMap((table) => [...(table.querySelector('tr')?.children ?? [])]);
  for (const cell of all('td, th')) rename(cell, firstCells.includes(cell) ? 'th' : cell.localName);
  for (const link of all('a')) for (const name of ['target', 'rel', 'class']) link.removeAttribute(name);
  for (const decoration of all('u, ins, mark, small')) rename(decoration, 'span');
  for (const gap of all('colgroup, b > br:not(p *, li *), .Apple-interchange-newline')) gap.remove();
  for (const paragraph of all('p'))
    if (!paragraph.textContent.trim() && !paragraph.querySelector('img, video, [data-pending]'))
      paragraph.remove();
}

export function cleanPaste(html: string, rtf = ''): Pasted {
  const root = inertHolder(html);
  const taken = takePictures(root, rtf);
  rebuildWordLists(root);
  if (!root.querySelector('[data-pm-slice]')) tidy(root);
  return { html: root.innerHTML, ...taken };
}
