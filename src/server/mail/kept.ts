/** The mail that was kept because no SMTP server is set: an .eml file each, with its words beside it. */
import { existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { KeptMail } from '#src/contracts/outbox.ts';

export function wordsFileOf(emlFile: string): string {
  return `${emlFile}.json`;
}

/** Newest first. */
export async function keptMailNames(folder: string): Promise<string[]> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  return names
    .filter((name) => name.endsWith('.eml'))
    .sort()
    .reverse();
}

export async function readKeptMail(folder: string, name: string): Promise<KeptMail> {
  const file = join(folder, name);
  const eml = await readFile(file, 'utf8');
  const header = (key: string): string => new RegExp(`^${key}:\\s+(.*)`, 'm').exec(eml)?.[1] ?? '';
  // Mail kept by earlier versions has the .eml alone.
  const words = existsSync(wordsFileOf(file)) ? await readFile(wordsFileOf(file), 'utf8') : '{}';
  const { to = header('To'), subject = '', text = '' } = JSON.parse(words) as Partial<KeptMail>;
  return { id: name, to, subject, text, createdAt: new Date(header('Date')).toJSON() };
}

export async function removeKeptMail(folder: string, name: string): Promise<void> {
  const file = join(folder, name);
  await rm(wordsFileOf(file), { force: true });
  await rm(file, { force: true });
}
