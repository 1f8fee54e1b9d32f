/** The kinds that name a file beside the entry, or one at a web address. */
import { z } from 'zod';
import type { Face } from '#src/brand/font-faces.ts';
import type { FileKind } from '#src/domain/uploads.ts';
import type { Location, Picture } from '../media/media.ts';
import { Problem } from '../problems.ts';
import { refusal, type Kind, type Place, type Resolving } from './field.ts';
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

const VIDEO_FILE = /\.(mp4|webm)$/i;

/** The server fetches what a draft names. Only a public name has a certificate, so its own network is out of reach. */
export function refusePrivateAddress(named: string, place: Place): void {
  const url = place.isDraft ? URL.parse(named) : null;
  if (url && (url.protocol !== 'https:' || !/\.(?!localhost$)[a-z][^.]*$/.test(url.hostname)))
    throw refusal(place, 'notPublicAddress');
}

function file<Stored>(
  type: FileKind,
  stored: z.ZodType<Stored>,
  take: (location: Location, place: Resolving) => Promise<Stored>,
): Kind<string, Stored> {
  return {
    shape: { type },
    parse(value, place) {
      if (!/^https?:/i.test(String(value))) return parseWith(text, value, place);
      const address = parseWith(webAddress, value, place, 'notWebAddress');
      if (type !== 'video' || VIDEO_FILE.test(new URL(address).pathname))
        refusePrivateAddress(address, place);
      return address;
    },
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

export const font = file<Face>(
  'font',
  z.object({
    file: z.string(),
    isVariable: z.boolean(),
    width: z.number(),
    boldWidth: z.number(),
    ascent: z.number(),
    descent: z.number(),
  }),
  (location, { media }) => media.font(location),
);

/** A video file is served with the site. Any other address is a page on a video service. */
export const video = file<Video>(
  'video',
  z.union([z.object({ file: z.string() }), z.object({ page: z.string() })]),
  async (location, { media }) =>
    location instanceof URL && !VIDEO_FILE.test(location.pathname)
      ? { page: location.href }
      : { file: await media.attachment(location, ['mp4', 'webm']) },
);
