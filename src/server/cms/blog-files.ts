/** The files of a post, as docs/blog.md explains them. */
import { unescape } from 'node:querystring';
import { marked } from 'marked';
import { z } from 'zod';
import { dateField } from '#src/content-files/date-field.ts';
import { colour, integer, keyList, text } from '#src/content-files/fields.ts';
import { slug } from '#src/snapshot/cms/replies.ts';
import type { FileFields } from './reader.ts';

export const postFile = ({ file }: FileFields, timeZone: string) =>
  z.strictObject({
    id: integer(1),
    direction: text.toLowerCase().optional(),
    created: dateField({ timeZone }),
    modified: dateField({ timeZone }).optional(),
    author: text.optional(),
    cover: file.optional(),
    backgroundColor: colour.optional(),
    courses: keyList,
  });

/** Markdown as HTML, with its pictures at the addresses where the CMS serves them. */
const article = ({ fileOrAddress }: FileFields) =>
  text.transform((markdown, context) =>
    marked.parse(markdown, {
      async: false,
      walkTokens: (token) => {
        if (token.type !== 'image') return;
        // Markdown editors write a space in a file's name as %20.
        const named = String(token.href);
        const { data, error } = fileOrAddress.safeParse(URL.canParse(named) ? named : unescape(named));
        for (const { message } of error?.issues ?? []) context.addIssue(message);
        token.href = data ?? '';
      },
    }),
  );

export const postTextFile = (fields: FileFields) =>
  z.strictObject({ title: text, slug, description: text, body: article(fields) });
