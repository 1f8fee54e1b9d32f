/** The classes that a page may come to show, beyond those in its markup. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE_INDEX_PATH } from '#src/contracts/catalogue.ts';
import { EVENT_INDEX_PATH } from '#src/contracts/events.ts';
import { memo } from '#src/domain/memo.ts';

const SCRIPT_NAME = /[\w-]+\.[\w-]{8}\.js/g;

/** What a filter puts into a list. Only a page whose scripts fetch one of the indexes has a filter. */
const CARDS = import.meta.glob<string>(
  '../components/*/{CourseCard,EventCard,SaleCard,Badges,StatusBadges,Price,BasketButton,Icon,Image}.astro',
  { eager: true, query: '?raw', import: 'default' },
);
const CARD_INDEXES = [CATALOGUE_INDEX_PATH, EVENT_INDEX_PATH];

/** What the server puts into a form that was built without it. */
const QUESTIONS = import.meta.glob<string>('../../islands/questions/*.tsx', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** Any whole word may be a class, so a script must not put one together from pieces. */
function wordsIn(code: string): Set<string> {
  return new Set(code.split(/[\s"'`]+/));
}

/** Gives the words of the scripts that a page names, of any that they load, and of the markup that they insert. */
export function laterClassesIn(assets: string): (html: string) => Set<string> {
  const folder = join(assets, '_astro');
  const files = new Set(readdirSync(folder));
  const scriptsIn = (text: string): string[] =>
    text.match(SCRIPT_NAME)?.filter((name) => files.has(name)) ?? [];
  const cards = Object.values(CARDS).join(' ');
  const questions = wordsIn(Object.values(QUESTIONS).join(' '));

  const known = memo<{ words: Set<string>; loads: string[] }>();
  const wordsOf = (named: string[]): Set<string> => {
    const all = new Set(questions);
    // A set's loop also visits what is added to it on the way.
    const scripts = new Set(named);
    for (const name of scripts) {
      const { words, loads } = known(files, name, () => {
        const code = readFileSync(join(folder, name), 'utf8');
        const bringsCards = CARD_INDEXES.some((path) => code.includes(path));
        return { words: wordsIn(bringsCards ? `${code} ${cards}` : code), loads: scriptsIn(code) };
      });
      for (const word of words) all.add(word);
      for (const next of loads) scripts.add(next);
    }
    return all;
  };
  const vocabularies = memo<Set<string>>();
  return (html) => {
    const named = scriptsIn(html);
    return vocabularies(files, named.join(), () => wordsOf(named));
  };
}
