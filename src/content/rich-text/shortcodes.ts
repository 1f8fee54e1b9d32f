/** WordPress sends a page builder's codes, such as `[et_pb_text]`, as text unless the builder has run. */
import { decodeHTML, escapeUTF8 } from 'entities';

const BUILDERS = /^(et_pb|vc|fusion|av|cs|su|ux|mk)_|^gallery$/;
const BLOCKS = /section|row|col|text|tab|toggle|accordion|box|caption/;
/** Code samples come first, to be kept. An excerpt may end in the middle of a shortcode. */
const SHORTCODE =
  /<(pre|code)\b.*?<\/\1>|\[(\/?)([a-z][\w-]*)([\s/][^[\]]*)?(?:\]|(?=\[(?:…|&hellip;)\]|$))/gs;
/** WordPress curls the quotes, in each language's way. */
const SETTING = /([\w-]+)=(?:["“”″«»]([^"“”″«»]*)|['‘’′]([^'‘’′]*)|(\S+))/g;

/** What a shortcode holds in its settings, and not between its two halves. */
function contentOf(name: string, written: string): string {
  const settings = new Map(
    decodeHTML(written)
      .matchAll(SETTING)
      .map(([, key, ...values]) => [key, escapeUTF8(values.join('').trim())]),
  );
  const address = settings.get('src') ?? settings.get('mp4') ?? settings.get('link');
  if (address && /video|audio/.test(name)) return `<iframe src="${address}"></iframe>`;
  if (settings.has('src') && /image|img/.test(name))
    return `<img src="${address}" alt="${settings.get('alt') ?? ''}">`;
  const [title, label] = [settings.get('title') ?? settings.get('text'), settings.get('button_text')];
  const link = label && `<a href="${settings.get('button_url') ?? ''}">${label}</a>`;
  return [title, link].map((line) => (line ? `<div>${line}</div>` : '')).join('');
}

/** Brackets that a person wrote, such as "[sic]", have no settings and no closing half, and stay. */
export function withoutShortcodes(html: string, drop?: (what: string) => void): string {
  if (!html.includes('[')) return html;
  const paired = new Set(html.matchAll(/\[\/([\w-]+)\]/g).map(([, name]) => name));
  const text = html
    .replace(/\[embed\b[^[\]]*\]([^[\]"<]+)\[\/embed\]/g, '<iframe src="$1"></iframe>')
    // What these hold is a program in base64.
    .replace(/\[(vc_raw_\w+)[^[\]]*\][^[]*\[\/\1\]/g, '[$1]')
    .replace(SHORTCODE, (whole, _, closes: string, name?: string, settings: string = '') => {
      if (!name || !(paired.has(name) || BUILDERS.test(name) || /^\s+[\w-]+=/.test(settings))) return whole;
      const content = closes ? '' : contentOf(name, settings);
      if (!content && (!paired.has(name) || name.startsWith('vc_raw_'))) drop?.(`[${name}]`);
      return content || (BLOCKS.test(name) ? '<div></div>' : '');
    });
  // In a div, each run of loose text becomes a paragraph.
  return text === html ? html : `<div>${text}</div>`;
}
