import { randomUUID } from 'node:crypto';
import { escapeUTF8 as escape } from 'entities/escape';
import { isWide, widthIn } from '#src/brand/logo.ts';
import { paletteOf, type Palette } from '#src/brand/palette.ts';
import { MAIL_CHANNELS, MAIL_KINDS, type MailKind, type MailRules } from '#src/contracts/mail.ts';
import { memo } from '#src/domain/memo.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Copy } from '#src/content/snapshot.ts';
import type { MailLink } from '../feature.ts';
import type { NewMessage } from '../outbox/queue.ts';
import type { Services } from '../services.ts';

/** A link with a limited life is made as its mail leaves, so no wait shortens it and the outbox holds no secret. */
export interface LinkToMake {
  name: string;
  data: unknown;
  /** Stands for the address in the mail. It is random, so that nobody's text can pass for it. */
  placeholder: string;
}

/** `data` waits in the outbox as JSON. */
export function madeAtSending<Data>({ name }: MailLink<Data>, data: Data): LinkToMake {
  return { name, data, placeholder: randomUUID() };
}

export interface Attachment {
  filename: string;
  contentType: string;
  content: string;
}

export interface Mail {
  from: { name: string; address: string };
  to: string;
  subject: string;
  text: string;
  html: string;
  attachments?: Attachment[] | undefined;
  headers?: Record<string, string> | undefined;
  link?: LinkToMake | undefined;
}

/** Who a country's mail comes from. */
export interface Letterhead {
  from: Mail['from'];
  language: string;
  palette: Palette;
  /** The HTML of the logo and the name. */
  heading: string;
}

const knownPalettes = memo<Palette>();

/** Plain text throughout: the layout escapes it. */
export interface Letter {
  kind: MailKind;
  to: string;
  subject: string;
  /** A blank line parts its paragraphs. */
  opening: string;
  /** Facts to find at a glance, one a line. */
  details?: string[];
  /** A link with a limited life comes from `madeAtSending`. */
  action: { label: string; url: string | LinkToMake };
  /** A plain link under the button. */
  aside?: { label: string; url: string };
  closing: string;
  /** For marketing. A GET of its address shows a page, and a POST unsubscribes. */
  unsubscribe?: { label: string; url: string } | undefined;
  attachments?: Attachment[];
  /** From then on it would mislead, as a reminder does once its event has begun. */
  expiresAt?: Date | undefined;
  /** The address is proven or has bought, so mail to other spellings of its mailbox takes none of its room. */
  isKnownAddress?: boolean;
}

/** From the live release, so that an editor's unfinished file cannot stop a payment. */
export async function letterheadOf(
  { content }: Pick<Services, 'content'>,
  country: CountrySettings,
): Promise<Letterhead> {
  return letterheadFor(country, (await content.of(country.code)).copy.school);
}

/** The logo's address is a fixed one, so that a mail still shows it years later. */
function headingOf(origin: string, { name, logo }: Copy['school'], { ink }: Palette): string {
  if (!logo) return escape(name);
  if (!isWide(logo))
    return `<img src="${escape(origin)}/favicon.png" width="36" height="36" alt="" style="margin-right:10px;vertical-align:middle">${escape(name)}`;
  const width = widthIn({ width: 200, height: 48 }, logo);
  const plate = logo.needs === 'dark' ? ` style="padding:8px;border-radius:8px;background:${ink}"` : '';
  return `<img src="${escape(origin)}/logo.png" width="${width}" alt="${escape(name)}"${plate}>`;
}

export function letterheadFor(country: CountrySettings, school: Copy['school']): Letterhead {
  const palette = knownPalettes(school, '', () => paletteOf(school));
  const address = country.mailFrom ?? school.contacts.email ?? `no-reply@${new URL(country.origin).hostname}`;
  return {
    from: { name: school.name, address },
    language: country.locale,
    palette,
    heading: headingOf(country.origin, school, palette),
  };
}

function paragraphsOf(text: string): string {
  const paragraphs = text.split(/\n\s*\n/).map((each) => escape(each).replaceAll('\n', '<br>'));
  return paragraphs.map((each) => `<p>${each}</p>`).join('\n');
}

function htmlOf({ language, palette, heading }: Letterhead, letter: Letter, url: string): string {
  const { ground, ink, muted, button, 'on-button': onButton, 'primary-strong': strong } = palette;
  const { subject, opening, details = [], action, aside, closing, unsubscribe } = letter;
  const wayOut = unsubscribe
    ? ` <a href="${escape(unsubscribe.url)}" style="color:${muted};text-decoration:underline">${escape(unsubscribe.label)}</a>`
    : '';
  const asideLink = aside
    ? `\n<p><a href="${escape(aside.url)}" style="color:${strong}">${escape(aside.label)}</a></p>`
    : '';
  // Mail programs drop style sheets, so each element carries its own.
  return `<!doctype html>
<html lang="${language}"><body style="margin:0;padding:24px 16px;background:${ground};color:${ink};font:16px/1.5 Arial,sans-serif">
<div style="max-width:520px;margin:auto;padding:28px;border-radius:20px;background:#FFFFFF">
<p style="margin:0;color:${strong};font-size:20px;font-weight:bold">${heading}</p>
<h1 style="font-size:26px;line-height:1.2">${escape(subject)}</h1>
${paragraphsOf(opening)}${details.map((line) => `\n<p style="font-weight:bold">${escape(line)}</p>`).join('')}
<p style="margin:24px 0"><a href="${escape(url)}" style="display:inline-block;padding:14px 24px;border-radius:28px;background:${button};color:${onButton};font-weight:bold;text-decoration:none">${escape(action.label)}</a></p>${asideLink}
<p style="margin:0;color:${muted};font-size:14px">${escape(closing)}${wayOut}</p>
</div></body></html>`;
}

export function toMail(letterhead: Letterhead, letter: Letter): NewMessage {
  const {
    kind,
    to,
    subject,
    opening,
    details = [],
    action,
    aside,
    closing,
    unsubscribe,
    attachments,
  } = letter;
  const { from } = letterhead;
  const { pace, cap, usefulHours }: MailRules = MAIL_KINDS[kind];
  const [url, link] = typeof action.url === 'string' ? [action.url] : [action.url.placeholder, action.url];
  const written = (each?: Letter['aside']): string[] => (each ? [`${each.label}:\n${each.url}`] : []);
  const links = [...written({ ...action, url }), ...written(aside)];
  const text = [opening, ...details, ...links, closing, ...written(unsubscribe), from.name].join('\n\n');
  const headers = unsubscribe && {
    'List-Unsubscribe': `<${unsubscribe.url}>`,
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
  const html = htmlOf(letterhead, letter, url);
  return {
    channel: pace === 'bulk' ? MAIL_CHANNELS.bulk : MAIL_CHANNELS.single,
    isUrgent: pace === 'urgent',
    mailKind: kind,
    expiry: letter.expiresAt ?? (usefulHours ? { hours: usefulHours } : undefined),
    capped: cap && { cap, kind, to, isKnownAddress: letter.isKnownAddress ?? false },
    payload: { from, to, subject, text, html, headers, attachments, link } satisfies Mail,
  };
}
