import { text } from 'node:stream/consumers';
import { expect, fillLead, hydratedForm, test } from '../support/browser.ts';
import { mockService } from '../support/http.ts';
import { createSchool } from '../support/school.ts';

test('a form can post straight to an outside service, and support can be an outside widget', async ({
  page,
  expectedNoise,
}) => {
  test.slow();
  expectedNoise.push(/status of 500/);
  const posts = [];
  const answers = { '/trace': 'h=example\nip=203.0.113.7\n', '/widget.js': 'document.title = "Widget"' };
  await using outside = await mockService(async (request, response) => {
    if (request.method === 'POST') posts.push(Object.fromEntries(new URLSearchParams(await text(request))));
    const headers = { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' };
    response.writeHead(request.url === '/down' ? 500 : 200, headers).end(answers[request.url]);
  });
  await using school = await createSchool();
  school.set('mx.yaml', {
    feedbackUrl: `${outside.origin}/lead`,
    ipLookups: [`${outside.origin}/down`, `${outside.origin}/trace`],
    supportScript: `${outside.origin}/widget.js`,
  });
  await school.publish('mx');
  await school.start();

  await page.goto(school.url('mx', '/?utm_source=tv'));
  await page.getByRole('link', { name: 'Soporte' }).click();
  await expect(page).toHaveTitle('Widget');

  await fillLead(await hydratedForm(page), { email: 'ana@example.com', phone: '5512345678' });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(posts).toMatchObject([
    {
      email: 'ana@example.com',
      source_id: '10003',
      ClientIP: '203.0.113.7',
      utm_source: 'tv',
      utm_term: 'not_set',
    },
  ]);
});
