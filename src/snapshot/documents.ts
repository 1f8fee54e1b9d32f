import { readFile } from 'node:fs/promises';
import type { ContentFolder } from '#src/content-files/folder.ts';
import { Problem } from '#src/content-files/problems.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { MediaCollector } from './media.ts';
import type { Snapshot } from './schema.ts';

/** The PDFs that the settings link under /documents. They keep their names, since people cite them. */
export async function pullDocuments(
  folder: ContentFolder,
  { code, documents }: CountrySettings,
  media: MediaCollector,
): Promise<Snapshot['documents']> {
  const found: Snapshot['documents'] = [];
  for (const [key, document] of Object.entries(documents)) {
    const name = /^\/documents\/([^/]+)$/.exec(document?.link ?? '')?.[1];
    if (!name) continue;

    const path = `documents/${name}`;
    if (!folder.has(path))
      throw new Problem(`${code}.yaml: documents.${key}.link: there is no ${folder.shown(path)}`);
    const bytes = await readFile(folder.absolute(path));
    found.push({ name, file: await media.attachment(bytes, folder.shown(path), ['pdf']) });
  }
  return found;
}
