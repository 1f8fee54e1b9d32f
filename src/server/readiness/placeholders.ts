import { isRecord } from '#src/content/localise.ts';
import { fieldName, shownPath } from '#src/content/problems.ts';
import { readFields } from '#src/content/files/read.ts';

interface Field {
  path: PropertyKey[];
  value: string;
}

/** A whole domain, or one in a link or an e-mail address; not a file called `.env.example`. */
const EXAMPLE_ADDRESS = /(^|\/\/|@)([\w-]+\.)+example(?!\.?[\w-])/i;
const DATE_KEY = /^(start|end)(Date)?$/;
const RELATIVE_DATE = /^[+-]\d/;

const KINDS: { matches: (field: Field) => boolean; advice: string }[] = [
  {
    matches: ({ value }) => EXAMPLE_ADDRESS.test(value),
    advice: 'a .example address leads nowhere; write the real one',
  },
  {
    matches: ({ path, value }) => RELATIVE_DATE.test(value) && path.some((key) => DATE_KEY.test(String(key))),
    advice: 'a relative date counts from the first start; write a plain one, such as 2027-03-25 19:00',
  },
];

function fieldsOf(data: unknown, path: PropertyKey[] = []): Field[] {
  if (Array.isArray(data)) return data.flatMap((item, index) => fieldsOf(item, [...path, index]));
  if (isRecord(data)) return Object.entries(data).flatMap(([key, item]) => fieldsOf(item, [...path, key]));
  return typeof data === 'string' ? [{ path, value: data }] : [];
}

/** Values that do for a sample and for no real school. */
export function placeholdersIn(file: string): string[] {
  const fields = fieldsOf(readFields(file));
  return KINDS.flatMap(({ matches, advice }) => {
    const names = fields.filter(matches).map(({ path }) => fieldName(path));
    return names.length ? `${shownPath(file)}: ${names.join(', ')}: ${advice}` : [];
  });
}
