/** The kinds that only settings have. */
import { z } from 'zod';
import type { Mistake } from '#src/i18n/messages/content-mistakes.ts';
import { uploadNamed } from '#src/domain/uploads.ts';
import { optional, withDefault, type Kind } from './field.ts';
import { flag, parseWith, sharedText, webAddress } from './plain.ts';
import { link, text } from './typed.ts';

export const address = optional(webAddress);
export const off = withDefault(flag, false);

function textOf(parser: z.ZodType<string>, rule: Mistake): Kind<string> {
  return { ...sharedText, parse: (value, place) => parseWith(parser, value, place, rule) };
}

function isTimeZone(zone: string): boolean {
  try {
    return zone.includes('/') && Boolean(new Intl.DateTimeFormat('en', { timeZone: zone }));
  } catch {
    return false;
  }
}

export const timeZone = textOf(text.refine(isTimeZone), 'notTimeZone');
export const headerName = textOf(text.regex(/^[\w-]+$/), 'notHeader');
export const containerId = textOf(text.toUpperCase().regex(/^GTM-[A-Z\d]+$/), 'notContainerId');
export const pixelId = textOf(text.regex(/^\d{5,20}$/), 'notPixelId');
export const measurementId = textOf(text.toUpperCase().regex(/^G-[A-Z\d]+$/), 'notMeasurementId');
export const sentryDsn = textOf(text.regex(/^https?:\/\/\w+@[^/]+\/(.*\/)?\d+$/), 'notSentryDsn');
export const originPattern = textOf(text.regex(/^(https?|wss):\/\/(\*\.)?[\w.-]+(:\d+)?$/), 'notOrigin');

/** `school.example` and `https://school.example/` both give `https://school.example`. */
export const domain: Kind<string> = {
  ...textOf(
    text
      .transform((value) => (value.includes('://') ? value : `https://${value}`))
      .refine((value) => /^https?:\/\/[^/?#\s]+\/?$/i.test(value) && URL.canParse(value))
      .transform((value) => new URL(value).origin),
    'notDomain',
  ),
  write: (origin) => origin.replace('https://', ''),
};

/** A link, or a PDF of the content folder. An uploaded one is served under /documents like the others. */
export const pdfOrLink: Kind<string> = {
  ...textOf(link, 'notLink'),
  shape: { type: 'pdf' },
  stored: z
    .string()
    .overwrite((named) => (uploadNamed(named) ? named.replace('uploads', 'documents') : named)),
};
