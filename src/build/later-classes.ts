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

/** For the scripts that a page names, tells whether they, any that they load or inserted markup use a class. */
export function laterClassesIn(assets: string): (named: string) => (className: string) => boolean {
  const folder = join(assets, '_astro');
  const files = new Set(readdirSync(folder));
  const scriptsIn = (text: string): string[] =>
    text.match(SCRIPT_NAME)?.filter((name) => files.has(name)) ?? [];
  const cards = Object.values(CARDS).join(' ');
  const questions = wordsIn(Object.values(QUESTIONS).join(' '));

  const known = memo<{ words: Set<string>; loads: string[] }>();
  return (named) => {
    const vocabularies = [questions];
    // A set's loop also visits what is added to it on the way.
    const scripts = new Set(scriptsIn(named));
    for (const name of scripts) {
      const { words, loads } = known(files, name, () => {
        const code = readFileSync(join(folder, name), 'utf8');
        const bringsCards = CARD_INDEXES.some((path) => code.includes(path));
        return { words: wordsIn(bringsCards ? `${code} ${cards}` : code), loads: scriptsIn(code) };
      });
      vocabularies.push(words);
      for (const next of loads) scripts.add(next);
    }
    return (className) => vocabularies.some((words) => words.has(className));
  };
}
