import { expect, test } from 'vitest';
import { buildTime, isUnchanged, pageView, watchSite } from '#src/views/dependencies.ts';
import { acrossBuilds, onceForSite, pieces } from '#src/views/shared-work.ts';

const page = { path: '/a', params: { slug: 'a' } };
const siteWith = (snapshot) => ({
  pages: [page],
  snapshot: { courses: [{ slug: 'a' }, { slug: 'b' }], news: ['old'], ...snapshot },
});

/** Whether a page that `render` drew can be reused after the change. */
function survives(render, change) {
  const { site, dependencies } = watchSite(siteWith({}), page);
  render(site, page);
  return isUnchanged(siteWith(change), page, dependencies());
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
    const { site, dependencies } = watchSite(whole, page);
    expect(await onceForSite(site, { inputs }, work)).toEqual([run, 'old']);
    expect(isUnchanged(siteWith({ news: ['new'] }), page, dependencies())).toBe(false);
    expect(isUnchanged(siteWith(otherEdited), page, dependencies())).toBe(true);
  }
});

test('a piece of a data file comes from the last build until its inputs or what it read change', async () => {
  let runs = 0;
  const build = (change, inputs) => {
    Object.assign(pieces, { earlier: pieces.used, used: new Map() });
    return acrossBuilds(
      watchSite(siteWith(change)).site,
      inputs,
      async ({ snapshot }) => `${++runs} ${snapshot.news}`,
    );
  };
  expect(await build({}, 'a')).toBe('1 old');
  expect(await build(otherEdited, 'a')).toBe('1 old');
  expect(await build({}, 'b')).toBe('2 old');
  expect(await build({ news: ['new'] }, 'b')).toBe('3 new');
});

test('every page that shows shared work which read the clock is rendered again', async () => {
  const whole = siteWith({});
  for (const { site, dependencies } of [watchSite(whole, page), watchSite(whole, page)]) {
    await onceForSite(site, 'timed', () => Promise.resolve().then(buildTime));
    expect(isUnchanged(whole, page, dependencies())).toBe(false);
  }
});
