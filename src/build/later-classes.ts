/** The classes that a page may come to show, beyond those in its markup. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { memo } from '#src/domain/memo.ts';

const SCRIPT_NAME = /[\w-]+\.[\w-]{8}\.js/g;

/** What the filters and the server put into a page that was built without it: cards, and a form's questions. */
const INSERTED = import.meta.glob<string>(
  [
    '../components/*/{CourseCard,EventCard,SaleCard,Badges,StatusBadges,Price,BasketButton,Icon,Image}.astro',
    '../../islands/questions/*.tsx',
  ],
  { eager: true, query: '?raw', import: 'default' },
);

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
  const inserted = wordsIn(Object.values(INSERTED).join(' '));

  const known = memo<{ words: Set<string>; loads: string[] }>();
  return (named) => {
    const vocabularies = [inserted];
    // A set's loop also visits what is added to it on the way.
    const scripts = new Set(scriptsIn(named));
    for (const name of scripts) {
      const { words, loads } = known(files, name, () => {
        const code = readFileSync(join(folder, name), 'utf8');
        return { words: wordsIn(code), loads: scriptsIn(code) };
      });
      vocabularies.push(words);
      for (const next of loads) scripts.add(next);
    }
    return (className) => vocabularies.some((words) => words.has(className));
  };
}
