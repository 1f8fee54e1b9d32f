import { readdirSync, readFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { stringify } from 'yaml';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

/** 19:00 in São Paulo. */
export const START = Date.parse('2040-03-25T22:00:00Z');
export const schedule = [{ start: '25.03.2040 19:00', minutes: 90 }];
export const twoDays = [
  { id: 1, title: 'Primeira noite', ...schedule[0] },
  { id: 2, title: 'Segunda noite', start: '26.03.2040 19:00' },
];

export const VENUE = { name: 'Ateliê', address: 'Rua das Flores, 1', city: 'Recife' };

/** Adds a Brazilian event whose folder and slug are `slug`. */
export function writeEvent(school, slug, facts, name = `Evento ${slug}`) {
  const cover = '../../courses/data-analyst/cover.svg';
  school.write(
    `content/events/${slug}/event.yaml`,
    stringify({ type: 'webinar', countries: 'br', cover, ...facts }),
  );
  school.write(
    `content/events/${slug}/pt-br.md`,
    `---\n${stringify({ name, slug, summary: 'Um encontro.' })}---\n`,
  );
}

/** The mail kept for an address, the oldest first. */
export async function mailTo(workspace, email) {
  const folder = workspace.paths.mail;
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.eml')) : [];
  const sources = files.sort().map((name) => readFileSync(join(folder, name), 'utf8'));
  return Promise.all(sources.filter((text) => text.includes(email)).map((text) => simpleParser(text)));
}

export const personalLinkIn = ({ text }) => /\S+#attendee=\S+/.exec(text)[0];
