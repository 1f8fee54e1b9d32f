import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';

/** The mail that a school with no SMTP server has kept for one address. */
export async function keptMail({ paths }, email) {
  const files = existsSync(paths.mail)
    ? readdirSync(paths.mail)
        .filter((name) => name.endsWith('.eml'))
        .sort()
    : [];
  const raw = files
    .map((name) => readFileSync(join(paths.mail, name)))
    .filter((mail) => mail.includes(email));
  return Promise.all(raw.map((mail) => simpleParser(mail)));
}
