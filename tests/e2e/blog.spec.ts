import { expect, test } from '../support/browser.ts';
import { sample } from '../support/sample-site.ts';

test('a reader goes from the home page through the lists to a post, which is remembered', async ({
  page,
}) => {
  await page.goto(sample.url('br', '/pt-br'));
  await expect(page.getByRole('list', { name: 'Novidades do blog' }).getByRole('link')).toHaveCount(4);
  await page.getByRole('link', { name: 'Ver todos os artigos' }).click();

  const cards = page.locator('main .cards > li');
  await expect(cards).toHaveCount(10);
  await page.getByRole('link', { name: 'Próxima', exact: true }).click();
  await expect(page).toHaveURL(/\/blog\/pagina\/2$/);
  await expect(cards).toHaveCount(4);

  await page.locator('main').getByRole('link', { name: 'Dados', exact: true }).click();
  await expect(cards).toHaveCount(2);
  await page.getByRole('link', { name: 'Da planilha ao SQL' }).click();

  await expect(page.locator('article header')).toContainText(/Por Rafael Nogueira\s*12\.05\.2026\s*2 min/);
  await expect(page.locator('.card h3')).toHaveText([/SQL/, /Excel/, /Analista de dados/]);
  await expect(page.locator('#lead [name=form]')).toHaveValue('blog');
  expect(await page.context().cookies()).toContainEqual(
    expect.objectContaining({ name: 'last_blog_article_visited', value: 'da-planilha-ao-sql', path: '/' }),
  );
});

test('every post in the feed is a page that fits a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(sample.url('mx', '/blog'));
  const feed = await page.locator('head link[type="application/rss+xml"]').getAttribute('href');
  const links = await page.evaluate(
    (xml) =>
      [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('item > link')].map(
        (link) => link.textContent,
      ),
    (await sample.send('mx', feed)).text,
  );

  expect(links).toHaveLength(14);
  for (const link of links) {
    expect((await page.goto(link)).status(), link).toBe(200);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), link).toBeLessThanOrEqual(360);
  }
});

test('a page on another host can list the newest posts', async () => {
  const ask = (query) =>
    sample.send('br', `/api/tilda-main-blog${query}`, { headers: { origin: 'https://landing.example' } });
  const reply = await ask('');
  const posts = reply.json();
  expect(reply.headers['access-control-allow-origin']).toBe('*');
  expect(posts).toHaveLength(4);
  expect((await ask('?offset=1&per_page=2')).json()).toEqual(posts.slice(1, 3));

  const [{ link, og_title, og_image }] = posts;
  const follow = (address) => sample.send('br', address.replace(sample.url('br'), ''));
  expect((await follow(link)).text).toContain(`<title>${og_title}`);
  expect((await follow(og_image[0].url)).headers['content-type']).toBe('image/jpeg');
});
