import type { Snapshot } from '../schema.ts';
import { brandingReply } from './branding-reply.ts';
import { unlessMissing } from './client.ts';
import { optional } from './replies.ts';
import { pictureFrom, type CmsSource } from './source.ts';

/** A CMS says that there is no branding with null, or with a 404. */
export async function pullBranding(source: CmsSource): Promise<Snapshot['branding']> {
  const reply = await unlessMissing(
    source.cms.one('/public/v2/current-courses-branding', optional(brandingReply)),
  );
  if (!reply) return undefined;
  const { image, ...words } = reply;
  return { ...words, picture: await pictureFrom(source, image) };
}
