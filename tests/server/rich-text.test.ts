import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { migrated } from '#src/content/migrate.ts';
import { richTextReply } from '#src/server/cms/course-replies.ts';
import { createOnePostSchool, mockBlog, photo } from '../support/blog.ts';
import { editForTest } from '../support/small-school.ts';

const COURSE = 'content/courses/excel-basics';
const MP4 = Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0mp42isom', 'latin1');

const blog = await mockBlog();
const school = await createOnePostSchool();
afterAll(() => Promise.all([blog, school].map((part) => part[Symbol.asyncDispose]())));
beforeEach(() => void (school.warnings.length = 0));

async function describedAs(markdown) {
  editForTest(school, `${COURSE}/es-mx.md`, (text) => text.replace(/\n---\n.*/s, `\n---\n${markdown}`));
  const { courses } = await school.snapshot('mx');
  return courses.find(({ name }) => name.includes('Excel')).descriptionHtml;
}

test("a course's pictures and videos come from beside its file, and /api/cms serves them", async () => {
  school.write(`${COURSE}/mi mapa.jpg`, await photo(70));
  school.write(`${COURSE}/clase.mp4`, MP4);
  const html = await describedAs(
    '~~$90~~ $45 ![Mapa](mi%20mapa.jpg)\n\n<video title="Clase" src="clase.mp4"></video>',
  );

  const files = html.match(/\w+\.(jpg|mp4)/g);
  expect(html).toBe(
    `<p><del>$90</del> $45 <img src="${files[0]}" width="70" height="40" alt="Mapa" /></p>\n<p><a href="${files[1]}" data-player>Clase</a></p>`,
  );
  for (const file of files) {
    expect(existsSync(join(school.workspace().paths.snapshot('mx'), 'media', file))).toBe(true);
    expect(richTextReply(html)).toContain(`="/api/cms/files/${file}"`);
  }
  expect(school.warnings).toEqual([]);
});

test("a version 1 post's pictures get their sizes in its text", () => {
  const [file, link] = ['0123456789ab.jpg', 'https://blog.example/1'];
  const post = { html: `<img src="${file}" alt="Mapa" />`, pictures: [{ file, width: 70, height: 40 }] };
  const stored = {
    version: 1,
    currency: 'BRL',
    copy: {},
    directions: [],
    courses: [],
    testimonials: [],
    posts: [post, { link }],
  };
  expect(migrated('snapshot.json', stored).posts).toEqual([
    { html: `<img src="${file}" width="70" height="40" alt="Mapa" />` },
    { link },
  ]);
});

test('a missing file in a course is a mistake', async () => {
  await expect(describedAs('![](gone.png)')).rejects.toThrow('es-mx.md: body: there is no file "gone.png"');
});

test('what a text goes without is reported each time, by its file', async () => {
  const gone = `[![Oferta](${blog.origin}/gone.png)](/cursos)`;
  expect(await describedAs(`Hola${gone}\n\n<script>x()</script>`)).toBe('<p>Hola</p>');
  await school.snapshot('mx');

  const once = [
    expect.stringContaining(`${COURSE}/es-mx.md: body: goes without <script>`),
    expect.stringMatching(/es-mx.md: body: goes without a picture: .*gone.png: answered 404/),
  ];
  expect(school.warnings).toEqual([...once, ...once]);
});
