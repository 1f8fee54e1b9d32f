import { globSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { defineMessages } from '#src/i18n/define.ts';
import { courseMessages } from '#src/i18n/messages/course.ts';
import { loanErrorsIn } from '#src/i18n/messages/loan-errors.ts';
import { loanMessages } from '#src/i18n/messages/loan.ts';
import { orderWords } from '#src/i18n/messages/office-order-words.ts';
import { resultMessages } from '#src/i18n/messages/results.ts';
import { packagePath } from '#src/settings/paths.ts';

const FOLDER = 'src/i18n/messages';

const modules = await Promise.all(
  readdirSync(packagePath(FOLDER)).map(async (file) =>
    Object.entries(await import(packagePath(FOLDER, file))).filter(([, value]) => value.translations),
  ),
);

const sources = globSync('{src,islands}/**/*.{ts,tsx,astro}', {
  cwd: packagePath(),
  exclude: [`${FOLDER}/*`],
}).map((file) => ({ file, text: readFileSync(packagePath(file), 'utf8') }));

/** The files that import the messages, or import a file that hands them on, as the back office's words.ts does. */
function readersOf(name) {
  const handsOn = new RegExp(`(export const .*|typeof )${name}\\b`);
  const relays = sources.filter(({ text }) => handsOn.test(text)).map(({ file }) => file);
  const imports = ({ file, text }) =>
    [...text.matchAll(/from '(\..*)'/g)].map(([, path]) => join(file, '..', path));
  return sources.filter(
    (source) => source.text.includes(name) || imports(source).some((file) => relays.includes(file)),
  );
}

/** Read by name, or by its beginning or ending in a template, in one of the readers; or quoted anywhere. */
function isUsed(readers, key) {
  const ending = /[A-Z][a-z]*$/.exec(key)?.[0] ?? key;
  const read = new RegExp(`(\\.|[{,]\\s+)${key}\\b|}${ending}\`|\`${key.split('.')[0]}\\.\\$`);
  // The audit log's names are keyed by route, which a router declares as `.get('/mail/:name{…}'`.
  const [, method, path] = /^([A-Z]+) (\/.*)/.exec(key) ?? [];
  const route = method ? `|\\.${method.toLowerCase()}\\('${path}['{]` : '';
  const quoted = new RegExp(`['"]${key}['"]${route}`);
  return sources.some(({ text }) => quoted.test(text)) || readers.some(({ text }) => read.test(text));
}

describe.each(modules.flat())('%s', (name, { translations }) => {
  const kinds = (texts) =>
    Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, text && typeof text]));

  test('has every message in Portuguese', () => {
    expect(kinds(translations['pt-br'])).toEqual(kinds(translations['es-mx']));
  });

  test('has no message that nothing uses', () => {
    const readers = readersOf(name);
    expect(Object.keys(translations['es-mx']).filter((key) => !isUsed(readers, key))).toEqual([]);
  });
});

test('a message missing in Portuguese falls back to Spanish', () => {
  const messages = defineMessages({ 'es-mx': { yes: 'Sí', no: 'No' }, 'pt-br': { yes: 'Sim' } });
  expect(messages('pt-br')).toEqual({ yes: 'Sim', no: 'No' });
});

test.each([
  [courseMessages('pt-br').months, ['0 meses', '1 mês', '2 meses']],
  [courseMessages('es-mx').months, ['0 meses', '1 mes', '2 meses']],
  [resultMessages('pt-br').filters, ['0 filtros', '1 filtro', '2 filtros']],
])('plurals %#', (message, texts) => {
  expect([0, 1, 2].map(message)).toEqual(texts);
});

test('the loan form asks a Chilean for a comuna and a región', () => {
  expect(loanErrorsIn('cl', 'es-mx')).toMatchObject({
    documentRequired: 'Ingresa tu RUT',
    neighbourhoodRequired: 'Ingresa tu comuna',
    stateRequired: 'Ingresa tu región',
  });
});

test.each(['es-mx', 'pt-br'])('staff call a loan what buyers call it, in %s', (locale) => {
  expect(loanMessages(locale).title).toContain(orderWords(locale).loan.toLowerCase());
});
