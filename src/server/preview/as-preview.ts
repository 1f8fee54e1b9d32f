/** Turns what the templates drew into a part of a preview. */
import { hash } from 'node:crypto';
import { escapeUTF8 } from 'entities';
import { formatInTimeZone } from '#date-fns-tz';
import { insidePreview, type PreviewFacts } from '#src/browser/inside-preview.ts';
import { TIME_PATH } from '#src/contracts/paths.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { previewMessages } from '#src/i18n/messages/preview.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';

export interface Showing {
  base: string;
  now: number;
  /** Whether `now` was chosen, or is the present. */
  isChosen: boolean;
}

/** What comes before an address: an attribute, also within JSON, or a redirect that a sale's page holds. */
const OPENING = String.raw`\s(?:href|src|action|data-fallback|data-[\w-]*path)=\\?"|&quot;to&quot;:&quot;`;
/** These also stand in styles, in lists of sizes and in an island's properties. */
const FILES = String.raw`(?<!\w)/(?=_astro/|brand-marks\.svg)`;

const STYLE = `<style>
/* Sections off the screen have their true heights, so a scroll position means the same in the next draft. */
*{content-visibility:visible!important}
/* A phone's scroll bar takes no room. */
@media (width<400px){html{scrollbar-width:none}}
[data-edited] [data-block]{cursor:pointer}
[data-edited] [data-block]:hover>:first-child{outline:2px dashed #2563eb;outline-offset:6px}
[data-edited] [data-block][data-open-block]>:first-child{outline:2px solid #2563eb;outline-offset:6px}
#preview-band{padding:6px 12px;background:#231b17;color:#fff;font:13px/1.3 system-ui,sans-serif;text-align:center}
</style>`;

/** Points a page's or a data file's addresses into the preview, so that it holds together without scripts too. */
export function movedInside(text: string, { origin, apiOrigin }: CountrySettings, base: string): string {
  const ours = [origin, apiOrigin].flatMap((each) => each?.replace(/\W/g, '\\$&') ?? []).join('|');
  return text
    .replace(new RegExp(`(${OPENING})(?:${ours})?/(?!/)|${FILES}`, 'g'), `$1${base}/`)
    .replace(/(<form\b[^>]*\saction=")https?:[^"]*/g, `$1${base}/api/form`);
}

/** Adds the band and the script. Of the page's policy, only its inline scripts' hashes go on. */
export function asPreview(
  html: string,
  policy: string | undefined,
  { locale, code, timeZone }: CountrySettings,
  { base, now, isChosen }: Showing,
): { text: string; policy: string } {
  const { preview, ofMoment, ofToday, onlyPreview, nothingSent, understood } = previewMessages(locale);
  const facts: PreviewFacts = {
    base,
    now,
    timePath: TIME_PATH,
    words: { onlyPreview, nothingSent, understood },
  };
  const script = `(${insidePreview.toString()})(${JSON.stringify(facts)})`;
  const when = isChosen
    ? ofMoment(formatInTimeZone(now, timeZone, 'dd/MM/yyyy, HH:mm'))
    : ofToday(formatInTimeZone(now, timeZone, 'dd/MM/yyyy'));
  const words = escapeUTF8(`${when} · ${countryNames(locale)[code]}`);
  const band = `<aside id="preview-band" aria-label="${preview}" data-no-tags><b>${preview}</b> ${words}</aside>`;

  const text = html
    .replace(
      /<meta charset[^>]*>/,
      (tag) => `${tag}<meta name="robots" content="noindex"><script>${script}</script>${STYLE}`,
    )
    .replace(/<body\b[^>]*>/, (tag) => tag + band)
    // The pane must not take the focus from whoever is typing.
    .replace(/(<[a-z][^<>]*") autofocus(?=[ >])/g, '$1');
  const hashes = /script-src [^;]*/.exec(policy ?? '')?.[0].match(/'sha256-[^']+'/g) ?? [];
  return { text, policy: [...hashes, `'sha256-${hash('sha256', script, 'base64')}'`].join(' ') };
}
