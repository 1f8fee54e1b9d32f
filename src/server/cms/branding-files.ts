/** The file of catalogue skins, as docs/branding.md explains it. */
import { z } from 'zod';
import { colour, flag, integer, link, text } from '#src/content-files/fields.ts';
import { byKey } from './catalogue-files.ts';
import type { FileFields } from './reader.ts';

export const brandingsFile = ({ file }: FileFields) =>
  byKey(
    z.strictObject({
      id: integer(1),
      active: flag.default(false),
      title: text,
      text: text.default(''),
      backgroundColor: colour.optional(),
      image: file.optional(),
      link: link.optional(),
      linkLabel: text.optional(),
    }),
  );
