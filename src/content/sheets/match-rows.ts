/** Which course each row is: the one at its address, or else the one of its name, or else a new one. */
import { slugFrom } from '#src/domain/slugs.ts';
import { asText } from '#src/domain/versions.ts';
import { nameKey, type Entry, type Shelf } from './catalogue.ts';
import { oneLine, type SheetWords } from './cell.ts';
import { slugIn } from './read-cells.ts';
import type { Row } from './table.ts';

/** A row has its course, or the reason why it has none. One with no name and no known address has neither. */
export type Matches = Map<Row, Entry | string>;

export const nameIn = ({ cells }: Row): string => oneLine(cells.get('name'));
const addressIn = ({ cells }: Row): string => slugIn(cells.get('slug') ?? '');

/** A course that was renamed since it was imported still has the address that its first name gave it. */
function renamedFrom(name: string, courses: Shelf): Entry[] {
  const slug = slugFrom(name);
  return courses
    .find('slug', slug)
    .filter(({ versions }) => Object.values(versions).every((each) => slugFrom(asText(each.name)) !== slug))
    .filter((entry) => !courses.created.has(entry));
}

export function matchRows(rows: Row[], courses: Shelf, now: Date, t: SheetWords): Matches {
  const matches: Matches = new Map();
  const claims = new Map<Entry, Row>();

  function claim(row: Row, found: Entry[]): void {
    const [entry] = found;
    if (!entry) return;
    const rival = claims.get(entry);
    if (found.length > 1) matches.set(row, t.severalCourses);
    else if (rival) matches.set(row, t.sameCourse(rival.number));
    else {
      matches.set(row, entry);
      claims.set(entry, row);
    }
  }
  const unclaimed = (entries: Entry[]): Entry[] => entries.filter((entry) => !claims.has(entry));
  const left = (): Row[] => rows.filter((row) => !matches.has(row) && nameKey(nameIn(row)));

  for (const row of rows) claim(row, courses.find('slug', addressIn(row)));
  for (const row of left()) {
    const named = courses.find('name', nameIn(row));
    // Two courses may share a name, if their rows give different addresses.
    claim(row, addressIn(row) ? unclaimed(named) : named);
  }
  for (const row of left()) {
    const [name, address] = [nameIn(row), addressIn(row)];
    // An earlier row may have made it by now.
    claim(row, address ? courses.find('slug', address) : courses.find('name', name));
    if (!matches.has(row) && !address) claim(row, unclaimed(renamedFrom(name, courses)));
    if (!matches.has(row)) claim(row, [courses.reserve(name, now)]);
    const entry = matches.get(row);
    if (typeof entry === 'object') courses.note('slug', address, entry);
  }
  return matches;
}
