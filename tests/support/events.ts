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

export const personalLinkIn = ({ text }) => /\S+#attendee=\S+/.exec(text)[0];
