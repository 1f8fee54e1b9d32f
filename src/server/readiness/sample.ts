/**
 * Finds what is left of the fictional school. In a clone the sample is edited in place, so it is
 * known by the digests of its parts. Topics, illustrations and plain wording are anyone's to keep.
 */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shortHash } from '#src/build/digest.ts';
import { filesUnder } from '#src/content/files/fingerprint.ts';
import { readFields } from '#src/content/files/read.ts';
import { isRecord, textsIn } from '#src/content/localise.ts';
import { fieldName, shownPath } from '#src/content/problems.ts';

export const DIGESTS_FILE = join(import.meta.dirname, 'sample-digests.txt');
const NAMES_SHOWN = 5;

/** An item's words, which a new price or date leaves as they are. */
const ITEM_TEXT = /^(blog|courses|events|sales)\/([^/]+)\/[^/]+\.md$/;
const DOCUMENT = /^(documents|videos)\/(.+)$/;
const PAGE_WITH_CLAIMS =
  /^(pages)\/(?!blog|catalogue|cookie-policy|home(?:-catalogue)?\.|lead|not-found)(.+\.yaml)$/;

/** In these files each entry counts apart: all of them, or the ones named. */
const ENTRIES: Record<string, RegExp> = {
  'school.yaml': /^(contacts\.|company\.|facts|promises|awards)/,
  'teachers.yaml': /./,
  'testimonials.yaml': /./,
};

interface Part {
  place: string;
  name: string;
  digest: string;
}

function entriesOf(data: unknown): [string, unknown][] {
  return Object.entries(isRecord(data) ? data : {}).flatMap(([key, value]): [string, unknown][] =>
    key === 'contacts' || key === 'company'
      ? entriesOf(value).map(([inner, innerValue]) => [`${key}.${inner}`, innerValue])
      : [[key, value]],
  );
}

function partsOf(content: string, path: string): Part[] {
  const file = join(content, path);
  const wanted = ENTRIES[path];
  if (wanted) {
    return entriesOf(readFields(file))
      .filter(([name]) => wanted.test(name))
      .map(([name, value]) => ({ place: path, name, digest: shortHash(JSON.stringify([value])) }));
  }
  const [, place, name] = ITEM_TEXT.exec(path) ?? PAGE_WITH_CLAIMS.exec(path) ?? DOCUMENT.exec(path) ?? [];
  if (!place || !name) return [];
  const digest = shortHash(DOCUMENT.test(path) ? readFileSync(file) : JSON.stringify(readFields(file)));
  return [{ place, name, digest }];
}

export function contentParts(content: string): Part[] {
  if (!existsSync(content)) return [];
  return filesUnder(content).flatMap((path) => partsOf(content, path.replaceAll('\\', '/')));
}

const sampleDigests = (): Set<string> => new Set(readFileSync(DIGESTS_FILE, 'utf8').split(/\s+/));

/** It has the sample's texts, people and documents, and none of its own. Prices and settings may differ. */
export function isSample(content: string): boolean {
  const [sample, parts] = [sampleDigests(), contentParts(content)];
  return parts.length > 0 && parts.every(({ digest }) => sample.has(digest));
}

export function sampleLeftovers(content: string): string[] {
  const sample = sampleDigests();
  const leftovers = contentParts(content).filter(({ digest }) => sample.has(digest));
  return [...Map.groupBy(leftovers, ({ place }) => place)].map(([place, parts]) => {
    const names = [...new Set(parts.map(({ name }) => name))];
    const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
    const listed = names.slice(0, NAMES_SHOWN).join(', ') + more;
    return `${shownPath(join(content, place))}: ${listed}: still the fictional sample; replace, or remove what is optional`;
  });
}

/** A whole domain, or one in a link or an e-mail address; not a file called `.env.example`. */
const EXAMPLE_ADDRESS = /(^|\/\/|@)([\w-]+\.)+example(?!\.?[\w-])/i;
const DATE_KEY = /^(start|end)(Date)?$/;
const RELATIVE_DATE = /^[+-]\d/;

/** Values that do for a sample and for no real school. */
export function placeholdersIn(file: string): string[] {
  const texts = textsIn(readFields(file));
  const report = (found: typeof texts, advice: string): string[] =>
    found.length
      ? [`${shownPath(file)}: ${found.map(({ path }) => fieldName(path)).join(', ')}: ${advice}`]
      : [];

  const addresses = texts.filter(({ value }) => EXAMPLE_ADDRESS.test(value));
  const dates = texts.filter(
    ({ path, value }) => RELATIVE_DATE.test(value) && path.some((key) => DATE_KEY.test(String(key))),
  );
  return [
    ...report(addresses, 'a .example address leads nowhere; write the real one'),
    ...report(
      dates,
      'a relative date counts from the first start; write a plain one, such as 2027-03-25 19:00',
    ),
  ];
}
