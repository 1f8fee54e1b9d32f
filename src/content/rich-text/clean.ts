/** Makes anyone's HTML safe and regular. It is rearranged first, so that `sanitizeHtml` has the last word. */
import { unescape } from 'node:querystring';
import { parseHTML } from 'linkedom';
import sanitizeHtml from 'sanitize-html';
import { plainLetters } from '#src/domain/text.ts';
import { findEmbedded, PICTURE_FILE } from './embedded.ts';
import { withoutShortcodes } from './shortcodes.ts';

const tags = (names: string): string[] => names.split(/\s+/);

const HEADINGS = 'h1, h2, h3, h4, h5, h6';
const DEEPEST_HEADING = 4;
const INLINE = tags('br strong em b i u s del ins a code kbd mark small q sub sup span');
const BLOCKS = tags(`p h1 h2 h3 h4 h5 h6 ul ol li dl dt dd blockquote hr pre details summary
  figure figcaption table caption thead tbody tfoot tr th td`);
/** They go, and the lines that they held apart become paragraphs. */
const WRAPPERS = tags('div section article aside header footer main nav address center fieldset');
/** They go and lose nothing. */
const PLAIN = tags(`font abbr cite time label button big var samp tt dfn bdi wbr picture source noscript
  colgroup col html body strike`);
/** They go with all that is in them. */
const REFUSED = tags('script style form select textarea svg math canvas template head title');
const SCHEMES = ['http', 'https', 'mailto', 'tel'];

/** Keeps a text's ids apart from the page's own, and from the names that scripts look up on `window`. */
export function anchorOf(name: string): string {
  const words = plainLetters(unescape(name)).match(/[\p{L}\d_]+/gu) ?? [];
  return ['text', ...words.slice(words[0] === 'text' ? 1 : 0)].join('-');
}

/** A link to `#paso-1` finds the element with that id or name, or else the heading "Paso 1". */
function tieAnchors(body: HTMLElement): void {
  const targets = new Map<string, Element>();
  const kept = new Map<Element, string>();
  for (const element of body.querySelectorAll('[id], a[name]')) {
    const anchor = anchorOf(element.id || (element.getAttribute('name') ?? ''));
    element.removeAttribute('id');
    if (targets.has(anchor)) continue;
    targets.set(anchor, element);
    // Another post may link to it.
    if (element.closest(HEADINGS) || element.matches('a:not([href])')) kept.set(element, anchor);
  }
  for (const heading of body.querySelectorAll(HEADINGS)) {
    const anchor = anchorOf(heading.textContent);
    if (!targets.has(anchor)) targets.set(anchor, heading);
  }
  for (const link of body.querySelectorAll('a[href^="#"]')) {
    const anchor = anchorOf(link.getAttribute('href') ?? '');
    const target = targets.get(anchor);
    // Otherwise it may lead to a part of the page, such as its form.
    if (!target) continue;
    if (!kept.has(target)) kept.set(target, anchor);
    link.setAttribute('href', `#${kept.get(target)}`);
  }
  for (const [element, id] of kept) {
    if (element.matches(`${BLOCKS.join()}, sup, a[href]`)) element.id = id;
    else element.before(Object.assign(body.ownerDocument.createElement('span'), { id }));
  }
}

function renamed(element: Element, tag: string): Element {
  const other = element.ownerDocument.createElement(tag);
  if (element.id) other.id = element.id;
  other.append(...element.childNodes);
  element.replaceWith(other);
  return other;
}

function makeParagraphs(wrapper: Element): void {
  const blocks = [...BLOCKS, ...WRAPPERS].join();
  let paragraph: Element | undefined;
  for (const node of [...wrapper.childNodes]) {
    const element = node.nodeType === node.ELEMENT_NODE ? (node as Element) : undefined;
    if (element?.matches(blocks) || element?.querySelector(blocks)) paragraph = undefined;
    else if (paragraph) paragraph.append(node);
    else if (element ? !element.matches('span:empty, br') : node.textContent?.trim()) {
      node.before((paragraph = wrapper.ownerDocument.createElement('p')));
      paragraph.append(node);
    }
  }
}

/** Authors pick headings by their size. Screen readers need an outline that skips no level. */
function outline(body: HTMLElement): void {
  const open: number[] = [];
  for (const heading of body.querySelectorAll(HEADINGS)) {
    const level = Number(heading.localName.slice(1));
    while ((open.at(-1) ?? 0) >= level) open.pop();
    open.push(level);
    renamed(heading, `h${Math.min(open.length + 1, DEEPEST_HEADING)}`);
  }
}

/** A link that cannot stay becomes its text. */
function isKeptLink(link: Element, drop: (what: string) => void): boolean {
  const href = link.getAttribute('href');
  if (!href) return false;
  if (!SCHEMES.includes(URL.parse(href, 'https://any.invalid')?.protocol.slice(0, -1) ?? '')) {
    drop(`the link to "${href.slice(0, 40)}"`);
    return false;
  }
  // Around a picture alone it mostly leads to the original file.
  if (link.textContent.trim() || PICTURE_FILE.test(href)) return Boolean(link.textContent.trim());
  const pictures = [...link.querySelectorAll('img')];
  const isNamed = pictures.some((picture) => picture.getAttribute('alt')?.trim());
  if (pictures.length && !isNamed) drop(`the link to "${href.slice(0, 80)}" around a picture with no alt`);
  return isNamed;
}

export interface Cleaned {
  /** Each `img` still has the address that its author gave. */
  html: string;
  dropped: string[];
}

interface Options {
  /** Where a link leads from this site. */
  relink?: ((href: string) => string) | undefined;
  /** For text inside a heading. */
  isInline?: boolean;
}

export function clean(written: string, { relink, isInline }: Options = {}): Cleaned {
  const dropped = new Set<string>();
  const drop = (what: string): void => void dropped.add(what);
  const allowedTags = isInline ? INLINE : [...INLINE, ...BLOCKS, 'img'];

  const body = parseHTML('<html></html>').document.createElement('body');
  body.innerHTML = withoutShortcodes(written, drop);
  for (const element of body.querySelectorAll(REFUSED.join())) {
    if (body.contains(element)) drop(`<${element.localName}>`);
    element.remove();
  }
  findEmbedded(body, drop);
  for (const link of body.querySelectorAll('a[href]')) {
    const href = link.getAttribute('href')?.trim() ?? '';
    link.setAttribute('href', href && (relink?.(href) ?? href).replace(/^\/\//, 'https://'));
  }
  tieAnchors(body);
  outline(body);

  // From the inside out, so that a wrapper sees what its children have become.
  for (const element of [...body.querySelectorAll('*')].reverse()) {
    const tag = element.localName;
    if (tag === 'strike' || /line-through/.test(element.getAttribute('style') ?? '')) {
      const struck = body.ownerDocument.createElement('s');
      struck.append(...element.childNodes);
      element.append(struck);
    }
    if (WRAPPERS.includes(tag) || tag === 'details') makeParagraphs(element);
    if (tag === 'input' && element.getAttribute('type') === 'checkbox')
      element.replaceWith(element.hasAttribute('checked') ? '☑' : '☐');
    else if (tag === 'p' && !element.firstElementChild && !element.textContent.trim() && !element.id)
      element.remove();
    else if (tag === 'a' ? !isKeptLink(element, drop) : tag === 'span' && !element.id)
      element.replaceWith(...element.childNodes);
    else if (![allowedTags, WRAPPERS, PLAIN].some((known) => known.includes(tag))) drop(`<${tag}>`);
  }

  const html = sanitizeHtml(body.innerHTML, {
    allowedTags,
    allowedAttributes: {
      '*': ['id'],
      a: ['href', 'data-player'],
      img: ['src', 'alt'],
      ol: ['start'],
      details: ['open'],
      th: ['colspan', 'rowspan'],
      td: ['colspan', 'rowspan'],
    },
    allowedSchemes: SCHEMES,
    allowProtocolRelative: false,
    // In one order, which is what lets later steps find them with a pattern.
    transformTags: {
      img: (tagName, { src = '', alt = '' }) => ({
        tagName,
        attribs: { src: src.replace(/^\/\//, 'https://'), alt },
      }),
      a: (tagName, { href = '', id, 'data-player': player }) => ({
        tagName,
        attribs: { href, ...(player === undefined ? id && { id } : { 'data-player': '' }) },
      }),
    },
  });
  return { html: html.trim(), dropped: [...dropped].sort() };
}
