import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { APIRoute, GetStaticPaths } from 'astro';
import { currentSite } from '#src/views/current-site.ts';

export const getStaticPaths: GetStaticPaths = async () => {
  const { snapshot } = await currentSite();
  return snapshot.documents.map(({ name, file }) => ({ params: { name }, props: { file } }));
};

export const GET: APIRoute<{ file: string }> = async ({ props }) =>
  new Response(await readFile(join(SNAPSHOT_FOLDER, 'media', props.file)), {
    headers: { 'Content-Type': 'application/pdf' },
  });
