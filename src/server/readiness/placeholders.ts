import { readFields } from '#src/content/files/read.ts';
import { textsIn } from '#src/content/localise.ts';
import { fieldName, shownPath } from '#src/content/problems.ts';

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
