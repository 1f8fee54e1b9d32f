import { expect, test } from 'vitest';
import { buildTime, dependenciesOf, isUnchanged, pageView, watchWork } from '#src/views/dependencies.ts';
import { acrossBuilds, onceForSite, pieces } from '#src/views/shared-work.ts';

const page = { path: '/a', params: { slug: 'a' } };
const siteWith = (snapshot) => ({
  pages: [page],
  snapshot: { courses: [{ slug: 'a' }, { slug: 'b' }], news: ['old'], ...snapshot },
});

/** Whether a page that `render` drew can be reused after the change. */
function survives(render, change) {
  const { reads } = watchWork(siteWith({}), page, (site) => render(site, page));
  return isUnchanged(siteWith(change), page, dependenciesOf(page, reads));
}

const ownCourse = pageView('own', ({ snapshot }, { params }) =>
  snapshot.courses.find(({ slug }) => slug === params.slug),
);
const lookUp = pageView('look-up', ({ snapshot }) => ({ at: (index) => snapshot.courses[index] }));
const otherEdited = { courses: [{ slug: 'a' }, { slug: 'b', name: 'B' }] };

test('a page depends on each field that it reads, though nobody has listed it', () => {
  expect(survives(({ snapshot }) => snapshot.news, { news: ['new'] })).toBe(false);
  expect(survives(({ snapshot }) => snapshot.absent, { absent: 'no longer' })).toBe(false);
  expect(survives(({ snapshot }) => snapshot.news, otherEdited)).toBe(true);
});

test('through a page view it depends on the result alone', () => {
  expect(survives(ownCourse, otherEdited)).toBe(true);
  expect(survives(ownCourse, { courses: [{ slug: 'a', name: 'A' }] })).toBe(false);
});

test('a view that gives a function, or is asked about another page, narrows nothing', () => {
  expect(survives(lookUp, otherEdited)).toBe(false);
  expect(survives((site) => ownCourse(site, { params: { slug: 'b' } }), otherEdited)).toBe(false);
});

test('a page that reads the clock is never reused', () => {
  expect(survives(buildTime, {})).toBe(false);
});

test('work that pages share is done once, and each of them depends on what it read', async () => {
  const whole = siteWith({});
  let runs = 0;
  const work = async ({ snapshot }) => [++runs, ...snapshot.news];

  for (const [inputs, run] of [
    ['same', 1],
    ['same', 1],
    ['other', 2],
  ]) {
    const { result, reads } = watchWork(whole, page, (site) => onceForSite(site, { inputs }, work));
    expect(await result).toEqual([run, 'old']);
    expect(isUnchanged(siteWith({ news: ['new'] }), page, dependenciesOf(page, reads))).toBe(false);
    expect(isUnchanged(siteWith(otherEdited), page, dependenciesOf(page, reads))).toBe(true);
  }
});

test('a piece of a data file comes from the last build until its inputs or what it read change', async () => {
  let runs = 0;
  const build = (change, inputs) => {
    Object.assign(pieces, { earlier: pieces.used, used: new Map() });
    const render = async ({ snapshot }) => `${++runs} ${snapshot.news}`;
    return watchWork(siteWith(change), undefined, (site) => acrossBuilds(site, inputs, render)).result;
  };
  expect(await build({}, 'a')).toBe('1 old');
  expect(await build(otherEdited, 'a')).toBe('1 old');
  expect(await build({}, 'b')).toBe('2 old');
  expect(await build({ news: ['new'] }, 'b')).toBe('3 new');
});

test('every page that shows shared work which read the clock is rendered again', async () => {
  const whole = siteWith({});
  const show = (site) => onceForSite(site, 'timed', () => Promise.resolve().then(buildTime));
  for (const { result, reads } of [watchWork(whole, page, show), watchWork(whole, page, show)]) {
    await result;
    expect(isUnchanged(whole, page, dependenciesOf(page, reads))).toBe(false);
  }
});
