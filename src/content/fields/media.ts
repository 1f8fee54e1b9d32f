/** The kinds that name a file beside the entry, or one at a web address. */
import { z } from 'zod';
import type { Location, Picture } from '../media/media.ts';
import { Problem } from '../problems.ts';
import type { Kind, Resolving } from './field.ts';
import { parseWith } from './plain.ts';
import { text, webAddress } from './typed.ts';

export type Video = { file: string } | { page: string };

/** A message names the faulty file, and a form shows it at the field that uses the file. */
export function atField({ path }: Resolving): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Problem)) throw error;
    const mistakes = error.mistakes.map(({ mistake }) => ({ path, mistake }));
    throw new Problem(error.message, { cause: error.cause, mistakes });
  };
}

function file<Stored>(
  type: 'picture' | 'video' | 'pdf',
  stored: z.ZodType<Stored>,
  take: (location: Location, place: Resolving) => Promise<Stored>,
): Kind<string, Stored> {
  return {
    shape: { type },
    parse: (value, place) =>
      /^https?:/i.test(String(value))
        ? parseWith(webAddress, value, place, 'notWebAddress')
        : parseWith(text, value, place),
    write: (named) => named,
    resolve: async (named, place) =>
      take(place.origin.locate(named, place.path), place).catch(atField(place)),
    stored,
  };
}

export const storedPicture: z.ZodType<Picture> = z.object({
  file: z.string(),
  width: z.int(),
  height: z.int(),
  isCutOut: z.literal(true).optional(),
  alt: z.string().optional(),
  focus: z.object({ x: z.int(), y: z.int() }).optional(),
});
export const picture = file('picture', storedPicture, (location, { media }) => media.picture(location));

export const pdf = file('pdf', z.string(), (location, { media }) => media.attachment(location, ['pdf']));

/** A video file is served with the site. Any other address is a page on a video service. */
export const video = file<Video>(
  'video',
  z.union([z.object({ file: z.string() }), z.object({ page: z.string() })]),
  async (location, { media }) =>
    location instanceof URL && !/\.(mp4|webm)$/i.test(location.pathname)
      ? { page: location.href }
      : { file: await media.attachment(location, ['mp4', 'webm']) },
);
