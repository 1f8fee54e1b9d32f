/** The snapshot's rich text as a page prints it. It is clean and regular, so patterns can find its parts. */
import { decodeHTML, escapeUTF8 } from 'entities';
import type { Locale } from '#src/domain/countries.ts';
import { playerOf, type Player } from '#src/domain/stream.ts';
import { blogMessages } from '#src/i18n/messages/blog.ts';
import { homeMessages } from '#src/i18n/messages/home.ts';
import { imageSource, mediaUrl, PHONE_COLUMN, phoneSources } from './media.ts';

const TEXT_WIDTH = 672;
const PICTURE = /<img src="([^"]+)" width="(\d+)" height="(\d+)"([^>]*)>/g;
const PLAYER = /<a href="([^"]+)" data-player>(.*?)<\/a>/gs;
const OWN_VIDEO = /^[\da-f]+\.(mp4|webm)$/;

interface Options {
  locale: Locale;
  /** The sites that the school lets its pages frame, besides YouTube and Vimeo. */
  allowedOrigins: readonly string[];
  /** Under a heading of the page, so that its own go a level down. */
  nested?: boolean | undefined;
}

function attributesOf(values: object): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');
}

function pictureTag(_: string, file: string, width: string, height: string, rest: string): string {
  const picture = { file, width: Number(width), height: Number(height) };
  const slot = { width: Math.min(picture.width, TEXT_WIDTH) };
  const image = `<img loading="lazy" ${attributesOf(imageSource(picture, slot.width))}${rest}>`;
  const [source] = phoneSources(picture, slot, { width: PHONE_COLUMN });
  return source ? `<picture><source ${attributesOf(source)}>${image}</picture>` : image;
}

function playerAt(address: string, allowedOrigins: readonly string[]): Player | undefined {
  if (OWN_VIDEO.test(address)) return { tag: 'video', src: mediaUrl(address) };
  const player = URL.canParse(address) ? playerOf(address, allowedOrigins) : undefined;
  // A stream may be at any origin, and a text must not be able to add one to the page's policy.
  return player?.tag === 'iframe' ? player : undefined;
}

export function richTextView(
  stored: string,
  { locale, allowedOrigins, nested }: Options,
): { html: string; players: Player[] } {
  const players: Player[] = [];
  const playerTag = (_: string, href: string, title: string): string => {
    const player = playerAt(decodeHTML(href), allowedOrigins);
    if (!player) return ` <a href="${href}">${title}</a> `;
    players.push(player);
    const page = player.tag === 'video' ? player.src : href;
    const link = `href="${page}" target="_blank" rel="noopener" data-player="${player.tag}" data-src="${escapeUTF8(player.src)}"`;
    // One that came with no title has its address for one.
    const name = href.includes(title) || /\.(mp4|webm)$/.test(title) ? '' : ` <span>${title}</span>`;
    return `<span class="player"><a ${link}><span class="button">${homeMessages(locale).watch}</span>${name}</a></span>`;
  };

  // A table too wide for a phone scrolls by itself, and the keyboard can reach it to scroll it.
  const scroller = `<div style="overflow-x:auto;contain:inline-size" role="group" aria-label="${blogMessages(locale).table}" tabindex="0">`;
  const html = stored
    .replace(PICTURE, pictureTag)
    .replace(PLAYER, playerTag)
    .replaceAll('<table', `${scroller}$&`)
    .replaceAll('</table>', '$&</div>')
    .replace(/(<\/?h)([23])/g, (_, tag: string, level: string) => tag + (Number(level) + (nested ? 1 : 0)));
  return { html, players };
}
