import { readFile } from 'node:fs/promises';
import { marked } from 'marked';
import type { z } from 'zod';
import { text } from '#src/content-files/fields.ts';
import type { ContentFolder } from '#src/content-files/folder.ts';
import { allOrProblems } from '#src/content-files/problems.ts';
import tailwind from '../../../tailwind.config.ts';
import { safeHtml } from '../html.ts';
import type { MediaCollector } from '../media.ts';
import type { Copy } from '../schema.ts';
import type { CopyFields } from './fields.ts';
import { copySchemas } from './schemas.ts';

function fileFields(folder: ContentFolder, file: string, media: MediaCollector): CopyFields {
  const picture = folder
    .fileField(file)
    .transform(async (path) => media.picture(await readFile(folder.absolute(path)), folder.shown(path)));
  return {
    picture,
    shareCard: picture.transform((source) => media.shareCard(source, tailwind.theme.colors.ground)),
    markdown: text.transform((source) => safeHtml(marked.parse(source, { async: false }))),
    inlineHtml: text.transform((source) => safeHtml(marked.parseInline(source, { async: false }))),
  };
}

/** The brand and the pages' own words. No CMS call carries them, so they come from the folder. */
export async function pullCopy(folder: ContentFolder, media: MediaCollector): Promise<Copy> {
  const { school } = copySchemas(fileFields(folder, 'school.yaml', media));
  const schemas = { ...copySchemas(fileFields(folder, 'pages/*', media)), school };

  const entries = Object.entries<z.ZodType>(schemas).map(async ([key, schema]) => {
    const file = key === 'school' ? 'school.yaml' : `pages/${key}.yaml`;
    // A file may be missing if its schema is optional or has a default.
    const withoutFile = folder.has(file) ? undefined : await schema.safeParseAsync(undefined);
    return [
      key,
      withoutFile?.success ? withoutFile.data : await folder.read(file, schema, { awaits: true }),
    ] as const;
  });
  return Object.fromEntries(await allOrProblems(entries)) as Copy;
}
