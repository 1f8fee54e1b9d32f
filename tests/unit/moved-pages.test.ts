import { afterAll, beforeAll, expect, test } from 'vitest';
import { redirectsOf } from '#src/routing/redirects.ts';
import { movedPages } from '#src/routing/moved.ts';
import { planPages } from '#src/routing/plan.ts';
import { createSmallSchool } from '../support/small-school.ts';

let school, first;

function siteOf(snapshot, former = []) {
  const edition = { settings: school.workspace().countries.br, snapshot };
  const pages = planPages(edition, []);
  const moved = movedPages({ ...edition, pages }, former);
  return { ...edition, pages, moved, redirects: redirectsOf({ ...edition, moved }) };
}

function after(site, edit) {
  const snapshot = structuredClone(site.snapshot);
  edit(snapshot, (part, slug) => snapshot[part].find((item) => item.slug === slug));
  return siteOf(snapshot, [site]);
}

const withoutCourse = (slug) => (snapshot) => {
  snapshot.courses = snapshot.courses.filter((course) => course.slug !== slug);
};
const renamed = (part, from, to) => (_, find) => (find(part, from).slug = to);
const answers = ({ moved }) =>
  Object.fromEntries(moved.map(({ from, to, status }) => [from.slice(6), `${status} ${to.slice(6)}`]));

beforeAll(async () => {
  school = await createSmallSchool();
  first = siteOf(await school.snapshot('br'));
});
afterAll(() => school[Symbol.asyncDispose]());

test('a changed slug leads to its successor, in one step however often it changes', () => {
  const second = after(first, renamed('courses', 'figma-do-zero', 'figma'));
  expect(answers(second)).toEqual({
    '/course-page/figma-do-zero': '301 /course-page/figma',
    '/figma-do-zero-experimental': '301 /figma-experimental',
  });
  expect(answers(after(second, renamed('courses', 'figma', 'figma-2')))).toMatchObject({
    '/course-page/figma-do-zero': '301 /course-page/figma-2',
    '/course-page/figma': '301 /course-page/figma-2',
  });
});

test('a slug that is changed back makes no loop', () => {
  const second = after(first, renamed('courses', 'figma-do-zero', 'figma'));
  expect(answers(after(second, renamed('courses', 'figma', 'figma-do-zero')))).toEqual({
    '/course-page/figma': '301 /course-page/figma-do-zero',
    '/figma-experimental': '301 /figma-do-zero-experimental',
  });
});

test('a removed course leads to its direction, and follows that direction’s new slug', () => {
  const second = after(first, withoutCourse('analista-de-dados'));
  expect(answers(second)).toMatchObject({
    '/course-page/analista-de-dados': '302 /dados',
    '/course-page/108': '302 /dados',
    '/dados/python': '302 /dados',
    '/cursos/python': '302 /cursos',
  });
  expect(answers(after(second, renamed('directions', 'dados', 'analise')))).toMatchObject({
    '/course-page/analista-de-dados': '302 /analise',
    '/dados': '301 /analise',
    '/dados/sql': '301 /analise/sql',
  });
});

test('the last course of a direction leads, with the direction, to the catalogue', () => {
  expect(answers(after(first, withoutCourse('figma-do-zero')))).toMatchObject({
    '/course-page/figma-do-zero': '302 /cursos',
    '/design': '302 /cursos',
  });
});

test('a removed post leads to its direction’s posts', () => {
  const second = after(first, (snapshot, find) =>
    snapshot.posts.splice(snapshot.posts.indexOf(find('posts', 'da-planilha-ao-sql')), 1),
  );
  expect(answers(second)).toEqual({ '/blog/da-planilha-ao-sql': '302 /blog/dados' });
});

test('publishing again keeps the redirects as they are', () => {
  const second = after(first, withoutCourse('analista-de-dados'));
  expect(after(second, () => undefined).moved).toEqual(second.moved);
});
