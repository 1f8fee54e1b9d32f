/** Finds what a visitor means by a few words of Portuguese or Spanish. The browser and the server both ask here. */
import { foldText } from './text.ts';

export interface Searchable {
  /** All that it can be found by, its name included. */
  text: string;
  /** A match here ranks first. */
  name?: string | undefined;
}

/** Words that say nothing of the subject. */
const FILLERS = new Set(
  `a al ao as com como con da das de del do dos e el em en la las los na nas no nos o os ou para por pra que sobre
  um uma un una y aprender estudar estudiar quero quiero ser aula aulas capacitacion carrera clase clases curso cursos
  diplomado ead formacao formacion linea online profesion profissao taller treinamento`.split(/\s+/),
);

const ABBREVIATIONS = [
  ['ia', 'inteligencia artificial'],
  ['js', 'javascript'],
  ['mkt', 'marketing'],
  ['rh', 'recursos humanos'],
  ['rrhh', 'recursos humanos'],
];

/** What turns a subject into its trade or its adjective: ilustra-ção, ilustra-dor, ilustra-r. */
const DERIVED =
  /^(.{4,}?)(?:[aei]?(?:cao|coes|cion|dor|mi?ent)|is[et]?|eir|eri?|ari|ic?|[aio]r|[aei]l|[ae]is|ao|oes|em|ens)[aeio]?s?$/;
const INFLECTED = /^(.{3,}?)[aeo]?s?$/;

/** A shorter piece is inside too many words: "git" in "digital", "ia" in "fotografia". */
const MIN_INNER_LENGTH = 4;
const NAME_WEIGHT = 10;

/** "I.A." is one word, and so are "C++" and "C#". */
function wordsOf(text: string): string[] {
  const undotted = foldText(text).replace(/\b([a-z])\.(?=[a-z]\b)|\p{Cf}/gu, '$1');
  return undotted.match(/\b[cf](?:\+\+|#)|[\p{L}\p{N}]+/gu) ?? [];
}

function stemOf(word: string): string {
  return (DERIVED.exec(word) ?? INFLECTED.exec(word))?.[1] ?? word;
}

/** Words with a space on each side, so that `includes` can ask for a whole one, its start or any part. */
interface Forms {
  words: string;
  stems: string;
  /** Each word joined to the next: "front-end" is also "frontend". */
  pairs: string;
}

function spaced(words: string[]): string {
  return ` ${words.join(' ')} `;
}

function formsOf(text: string): Forms {
  const written = wordsOf(text);
  const said = spaced(written);
  const synonyms = ABBREVIATIONS.filter((both) => both.some((each) => said.includes(` ${each} `))).flat();
  return {
    words: spaced([...written, ...synonyms]),
    stems: spaced(written.map(stemOf)),
    pairs: spaced(written.map((word, index) => word + (written[index + 1] ?? ''))),
  };
}

/** How well some text has a word, from 0 to 4. `before` is the word typed before it, as in "dev ops". */
function closenessTo(word: string, before: string | undefined): (forms: Forms) => number {
  const [whole, start, stem] = [` ${word} `, ` ${word}`, stemOf(word)];
  const [wholeStem, joined] = [` ${stem} `, before && ` ${before}${word}`];
  const isLong = word.length >= MIN_INNER_LENGTH;
  const inner = stem.length >= MIN_INNER_LENGTH ? stem : word;
  return ({ words, stems, pairs }) => {
    if (words.includes(whole) || pairs.includes(whole)) return 4;
    if (stems.includes(wholeStem)) return 3;
    if (words.includes(start) || (joined && words.includes(joined))) return 2;
    return isLong && (pairs.includes(start) || words.includes(inner)) ? 1 : 0;
  };
}

const known = new WeakMap<Searchable, Record<'name' | 'text', Forms>>();

/** The items that have every word that matters, the closest first. Equals keep their order. */
export function searchAmong<Item extends Searchable>(items: readonly Item[], search: string): Item[] {
  if (!search.trim()) return [...items];
  const words = wordsOf(search);
  if (!words.length) return [];
  const terms = words.flatMap((word, index) =>
    FILLERS.has(word) ? [] : closenessTo(word, words[index - 1]),
  );

  const found: { item: Item; score: number }[] = [];
  for (const item of items) {
    let forms = known.get(item);
    if (!forms) known.set(item, (forms = { name: formsOf(item.name ?? ''), text: formsOf(item.text) }));
    const { name, text } = forms;
    if (!terms.every((closeness) => closeness(text))) continue;
    const score = terms.reduce((sum, closeness) => sum + closeness(name) * NAME_WEIGHT + closeness(text), 0);
    found.push({ item, score });
  }
  return found.sort((a, b) => b.score - a.score).map(({ item }) => item);
}
