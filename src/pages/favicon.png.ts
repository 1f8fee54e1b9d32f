import { join } from 'node:path';
import type { APIRoute } from 'astro';
import sharp from 'sharp';

/** Search results and home screens take no SVG, so the school's logo is drawn as a PNG too. */
export const GET: APIRoute = async ({ locals }) => {
  const logo = sharp(join(SNAPSHOT_FOLDER, 'media', locals.site.copy.school.logo.file));
  const png = await logo
    .resize(144, 144, { fit: 'contain', background: '#0000' })
    .png({ palette: true })
    .toBuffer();
  return new Response(new Uint8Array(png), { headers: { 'Content-Type': 'image/png' } });
};
