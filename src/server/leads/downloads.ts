/** The file that a form mails. Its link leads to a copy that outlives the page and its releases. */
import { existsSync, openAsBlob } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import writeFileAtomic from 'write-file-atomic';
import { isMediaFile } from '#src/content/media/names.ts';
import { slugFrom } from '#src/domain/slugs.ts';
import { formBlockMessages } from '#src/i18n/messages/form-block.ts';
import type { StoredLead } from '../feature.ts';
import type { ServerEnv } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import { letterheadOf, toMail } from '../mail/compose.ts';
import { enqueue } from '../outbox/queue.ts';
import type { Services } from '../services.ts';
import type { Download } from './form-blocks.ts';

const DOWNLOADS_PATH = '/api/downloads';

async function keepCopy(
  { content, workspace }: Services,
  { country }: StoredLead,
  file: string,
): Promise<void> {
  const folder = workspace.paths.downloads;
  if (existsSync(join(folder, file))) return;
  const released = content.mediaFile(country.code, file);
  if (!released) throw new Error(`The live release has no ${file}`);
  await mkdir(folder, { recursive: true });
  await writeFileAtomic(join(folder, file), await readFile(released.path));
}

/** One mail for a lead, however often it is sent. It has nothing that the sender typed. */
export async function mailDownload(
  services: Services,
  lead: StoredLead,
  { title, file, text }: Download,
): Promise<void> {
  const { db, now, outbox } = services;
  const { id, country, fields } = lead;
  const t = formBlockMessages(country.locale);
  await keepCopy(services, lead, file);
  const url = `${country.apiOrigin || country.origin}${DOWNLOADS_PATH}/${file}/${slugFrom(title)}`;
  const mail = toMail(await letterheadOf(services, country), {
    kind: 'download',
    to: fields.email,
    subject: title,
    opening: text ?? t.opening,
    action: { label: t.download, url },
    closing: t.closing,
  });
  await db
    .transaction()
    .execute((transaction) => enqueue(transaction, [{ ...mail, id: `${id}-${file}` }], now()));
  outbox.wake();
}

export function downloadRoutes({ workspace }: Services): Hono<ServerEnv> {
  // The last step only names the saved file, so a link that a chat has cut short still works.
  return new Hono<ServerEnv>().get(`${DOWNLOADS_PATH}/:file/:name?`, async (context) => {
    const { file, name = '' } = context.req.param();
    const path = join(workspace.paths.downloads, file);
    if (!isMediaFile(file) || !existsSync(path)) throw new Refusal('notFound');
    const blob = await openAsBlob(path);
    return context.body(blob.stream(), 200, {
      'Content-Type': 'application/pdf',
      'Content-Length': String(blob.size),
      'Content-Disposition': `attachment; filename="${slugFrom(name) || 'material'}.pdf"`,
    });
  });
}
