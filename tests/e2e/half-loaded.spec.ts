/** A slow phone paints a page before it has parsed all of it. What shows by then must not jump. */
import { expect, test } from '../support/browser.ts';
import { sample } from '../support/sample-site.ts';

const COURSE = '/pt-br/course-page/analista-de-dados';

for (const { name, path, width, selector, lastParsed, axis } of [
  {
    name: 'the home page’s title',
    path: '/pt-br',
    width: 360,
    selector: 'h1',
    lastParsed: /<\/h1>/,
    axis: 'y',
  },
  {
    name: 'a course’s picture',
    path: COURSE,
    width: 1280,
    selector: 'main .panel > img',
    lastParsed: /<main.*?<img[^>]*>/s,
    axis: 'x',
  },
  {
    name: 'a course’s price',
    path: COURSE,
    width: 1280,
    selector: '[data-detail=price]',
    lastParsed: /<div data-detail="price">.*?<\/p>/s,
    axis: 'x',
  },
]) {
  test(`${name} is in its place before the rest is parsed, at ${width} px`, async ({ page }) => {
    const url = sample.url('br', path);
    const place = async () => {
      await page.goto(url);
      return (await page.locator(selector).first().boundingBox())[axis];
    };
    await page.setViewportSize({ width, height: 800 });
    const final = await place();

    const { text } = await sample.send('br', path);
    const { index, 0: ending } = lastParsed.exec(text);
    const body = text.slice(0, index + ending.length);
    await page.route(url, (route) => route.fulfill({ contentType: 'text/html; charset=utf-8', body }));
    expect(await place()).toBe(final);
  });
}
