import { expect, test } from 'vitest';
import { bandHtml } from '#src/browser/branding/band.ts';
import { on, outsideCms } from '../support/outside-cms.ts';
import { createSchool } from '../support/school.ts';
import { createSmallSchool } from '../support/small-school.ts';

async function pullFromOutside(status, body) {
  await using school = await createSmallSchool();
  await using cms = await outsideCms(school);
  cms.behave = on('branding', ({ response }) => void response.writeHead(status).end(body));
  school.set('br.yaml', { api: { cms: `${cms.origin}/api/cms` } });
  return (await school.snapshot('br')).brandings;
}

test('the active branding is current and reaches the snapshot; any can be previewed', async () => {
  await using school = await createSchool();
  school.edit('content/brandings.yaml', (yaml) => yaml.replace('active: false', 'active: { br: sim }'));
  await school.snapshot('mx');
  await school.start();
  const call = (path) => school.send('mx', `/api/cms/public/v2/${path}`);

  expect((await call('current-courses-branding')).json()).toEqual({ data: null });
  expect((await call('courses-branding-preview/2')).json().data.title).toBe('Buen Fin en Vereda');
  expect((await call('courses-branding-preview/99')).status).toBe(404);
  expect((await school.snapshot('br')).brandings[0]).toMatchObject({
    active: true,
    title: 'Volta às aulas',
    picture: { file: expect.stringMatching(/\.svg$/) },
  });
});

test.each([
  [200, '{"data":null}'],
  [200, 'null'],
  [404, 'Not found'],
])('an outside CMS that answers %i %s has no branding', async (status, body) => {
  expect(await pullFromOutside(status, body)).toEqual([]);
});

test('any other failure of an outside CMS fails the pull', async () => {
  await expect(pullFromOutside(403, '')).rejects.toThrow('current-courses-branding: answered 403');
  await expect(pullFromOutside(200, '{"data":{"id":1}}')).rejects.toThrow('title: is required');
});

test.each([
  ['#231B17', '#FFF'],
  ['#FC0', '#000'],
])('text on %s is %s', (backgroundColor, colour) => {
  expect(bandHtml({ id: 1, title: 'Carnaval', backgroundColor }, 'pt-br')).toContain(`color:${colour}"`);
});
