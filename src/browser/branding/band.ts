import { escapeUTF8 as escape } from 'entities/escape';
import type { BrandingReply } from '#src/contracts/branding.ts';
import { textColourOn } from '#src/domain/colours.ts';
import type { Locale } from '#src/domain/countries.ts';
import { brandingMessages } from '#src/i18n/messages/branding.ts';

export const BAND_PICTURE_WIDTH = 144;

interface Band extends Omit<BrandingReply, 'image'> {
  picture?: { src: string; srcset?: string };
  isPreview?: boolean;
}

/** The catalogue's band, as a string because the build and the preview both draw it. */
export function bandHtml(band: Band, locale: Locale): string {
  const { id, title, text, backgroundColor: tint, picture, link, linkLabel, isPreview } = band;
  const t = brandingMessages(locale);
  const colours = tint ? ` style="${escape(`background:${tint};color:${textColourOn(tint)}`)}"` : '';
  const words = [
    isPreview && `<ul class="badges mb-2 text-ink"><li>${t.preview}</li></ul>`,
    `<p class="text-subheading">${escape(title)}</p>`,
    text && `<p class="mt-2 text-sm sm:text-base">${escape(text)}</p>`,
    link &&
      `<a href="${escape(link)}" class="mt-2 inline-block font-bold underline underline-offset-4">${escape(linkLabel || t.more)}</a>`,
  ];
  // The slot has one shape, so that any picture fits it and none moves the page as it loads.
  const image =
    picture &&
    `<img src="${escape(picture.src)}" srcset="${escape(picture.srcset ?? picture.src)}" alt="" ` +
      `class="size-18 flex-none object-contain sm:w-36 lg:h-22">`;
  return (
    `<div data-id="${Number(id)}" class="mt-6 flex items-center gap-4 rounded-card bg-sand px-5 py-4"${colours}>` +
    `<div class="min-w-0 flex-1">${words.filter(Boolean).join('')}</div>${image ?? ''}</div>`
  );
}
