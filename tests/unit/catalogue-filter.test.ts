import { expect, test } from 'vitest';
import { readFilter, writeFilter } from '#src/domain/catalogue-filter.ts';
import { countOptions, matchesFilter } from '#src/domain/catalogue-match.ts';
import { itemsOnPage, pageCountOf, pageWindow } from '#src/domain/paging.ts';
import { searchAmong } from '#src/domain/search.ts';
import { foldText } from '#src/domain/text.ts';

const courses = [
  ['Programação web', 'code', ['js', 'web'], 'profession', 10, ['jobGuarantee', 'topSale']],
  ['Git', 'code', ['git'], 'course', 3, ['free']],
  ['Diseño web', 'design', ['web'], 'course', 4, ['topSale']],
  ['C++ (jogos)', 'games', [], 'profession', 9, ['soldOut']],
].map(([name, direction, topics, type, months, flags]) => {
  return { direction, topics, type, months, flags, text: foldText(name) };
});

const filterOf = (query) => readFilter(new URLSearchParams(query));

test.each([
  ['types=course', [1, 2]],
  ['types=Profession', [0, 3]],
  ['types=course&types=profession', [0, 1, 2, 3]],
  ['free=true', [1]],
  ['soldOut=true', [3]],
  ['topSale=true&jobGuarantee=true', [0]],
  ['duration=1-3,4-6', [1, 2]],
  ['duration=7-9&duration=10-plus', [0, 3]],
  ['topics=js&topics=git', [0, 1]],
  ['topics=web&types=course', [2]],
  ['q=WEB+programacao', [0]],
  ['q=disen\u0303o', [2]],
  ['q=c%2B%2B+(', [3]],
  ['q=.*', []],
  ['types=webinar&duration=99&free=false&q=+&utm_source=x', [0, 1, 2, 3]],
])('?%s shows courses %j, and survives being written to the address', (query, shown) => {
  const filter = filterOf(query);
  const found = searchAmong(courses, filter.search).filter((course) => matchesFilter(course, filter));
  expect(found.map((course) => courses.indexOf(course))).toEqual(shown);
  expect(readFilter(writeFilter(filter))).toEqual(filter);
});

test('an option is counted with the other groups applied and its own left out', () => {
  expect(Object.fromEntries(countOptions(courses, { direction: 'code' }, filterOf('topics=web')))).toEqual({
    'direction=': 2,
    'direction=code': 1,
    'direction=design': 1,
    'types=': 1,
    'types=profession': 1,
    'duration=10-plus': 1,
    'topics=js': 1,
    'topics=web': 1,
    'topics=git': 1,
    'topSale=true': 1,
    'jobGuarantee=true': 1,
  });
});

test('pages hold every item once, and an empty list still has a page', () => {
  expect([0, 24, 25].map((count) => pageCountOf(count, 24))).toEqual([1, 1, 2]);
  expect([1, 2, 3].map((page) => itemsOnPage([...'abc'], page, 2))).toEqual([['a', 'b'], ['c'], []]);
});

test.each([
  [1, 1, [1]],
  [2, 3, [1, 2, 3]],
  [1, 63, [1, 2, 'gap', 63]],
  [30, 63, [1, 'gap', 29, 30, 31, 'gap', 63]],
  [63, 63, [1, 'gap', 62, 63]],
])('page %i of %i links to %j', (page, count, links) => {
  expect(pageWindow(page, count)).toEqual(links);
});
