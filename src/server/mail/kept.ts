/** The mail that was kept because no SMTP server is set: an .eml file each, with its words beside it. */
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { KeptMail } from '#src/contracts/outbox.ts';

const WORDS = '.json';

type Words = Pick<KeptMail, 'to' | 'subject' | 'text'>;

/** A mail is listed by its words, so they are written last and removed last. */
export async function keepMail(
  folder: string,
  name: string,
  eml: Buffer,
  { to, subject, text }: Words,
): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFileAtomic(join(folder, name), eml, { mode: 0o600 });
  await writeFileAtomic(join(folder, name + WORDS), JSON.stringify({ to, subject, text }), { mode: 0o600 });
}

/** Newest first. */
export async function keptMailNames(folder: string): Promise<string[]> {
  const files = existsSync(folder) ? await readdir(folder) : [];
  return files
    .filter((file) => file.endsWith(`.eml${WORDS}`))
    .map((file) => basename(file, WORDS))
    .sort()
    .reverse();
}

export function keptMailName({ id, created_at }: { id: string; created_at: string }): string {
  return `${created_at.replace(/\D/g, '')}-${id}.eml`;
}

export async function readKeptMail(folder: string, name: string): Promise<KeptMail> {
  const words = JSON.parse(await readFile(join(folder, name + WORDS), 'utf8')) as Words;
  const createdAt = name.replace(/^(....)(..)(..)(..)(..)(..)(...)-.*/, '$1-$2-$3T$4:$5:$6.$7Z');
  return { id: name, ...words, createdAt };
}

export async function removeKeptMail(folder: string, name: string): Promise<void> {
  for (const file of [name, name + WORDS]) await rm(join(folder, file), { force: true });
}
