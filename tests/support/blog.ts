import { readdirSync, rmSync } from 'node:fs';
import sharp from 'sharp';
import { mockService } from './http.ts';
import { createSchool } from './school.ts';

/** The sample school with one post, and only the two courses that it recommends. */
export async function createOnePostSchool() {
  const school = await createSchool();
  const kept = ['sql-for-analysis', 'excel-basics'];
  for (const course of readdirSync(school.file('content/courses'))) {
    if (!kept.includes(course)) rmSync(school.file(`content/courses/${course}`), { recursive: true });
  }
  for (const part of ['sales', 'sale-banners.yaml', 'events'])
    rmSync(school.file(`content/${part}`), { recursive: true });
  // They name what has gone.
  for (const page of ['data-week', 'data-landing', 'illustration-landing'])
    rmSync(school.file(`content/pages/${page}.yaml`));
  school.set('content/pages/corporate-education.yaml', { blocks: [{ type: 'form' }] });
  for (const post of readdirSync(school.file('content/blog'))) {
    if (post !== 'spreadsheet-to-sql') rmSync(school.file(`content/blog/${post}`), { recursive: true });
  }
  school.set('content/blog/spreadsheet-to-sql/post.yaml', { courses: kept });
  return school;
}

export function photo(width) {
  return sharp({ create: { width, height: 40, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
}

/** An outside blog. `/60.jpg` is a photo 60 pixels wide; `answer` gives `{status, headers, body}` for the rest. */
export async function mockBlog(answer) {
  const service = await mockService(async (request, response) => {
    const url = new URL(request.url, service.origin);
    const width = /^\/(\d+)\.jpg$/.exec(url.pathname)?.[1];
    if (width) return response.end(await photo(Number(width)));
    if (url.pathname !== '/posts') return response.writeHead(404).end();

    const { status = 200, headers, body } = answer(url);
    response.writeHead(status, { 'Content-Type': 'application/json', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  return service;
}

export function wordPressPost(id, fields = {}) {
  return {
    id,
    slug: `nota-${id}`,
    date: '2026-03-09T20:30:00',
    date_gmt: '2026-03-10T02:30:00',
    title: { rendered: `Nota ${id}` },
    excerpt: { rendered: '<p>Resumen [&hellip;]</p>\n' },
    content: { rendered: '<p>Texto</p>', protected: false },
    featured_media: 0,
    ...fields,
  };
}
