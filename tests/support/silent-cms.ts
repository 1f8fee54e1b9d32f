import { publishFiles } from './hand-made-site.ts';
import { mockService } from './http.ts';
import { REBUILD_TOKEN } from './publishing.ts';
import { createSchool } from './school.ts';

export const codesOf = ({ problems }) => problems.map(({ code }) => code);
export const homeOf = async (school) => (await school.send('mx', '/')).text;

/** Mexico has two releases, and a CMS that holds each request until `cms.refuse()`. */
export async function schoolWithSilentCms(variables) {
  const school = await createSchool({ REBUILD_TOKEN, ...variables });
  const asked = Promise.withResolvers();
  const refusing = Promise.withResolvers();
  const service = await mockService((_, response) => {
    asked.resolve();
    void refusing.promise.then(() => response.writeHead(404).end());
  });
  school.set('mx.yaml', { api: { cms: service.origin } });
  await publishFiles(school, 'mx', { 'index.html': 'first', '_astro/a.js': '', _redirects: '/a /b 301' });
  await publishFiles(school, 'mx', { 'index.html': 'second', '_astro/b.js': '' });

  const dispose = school[Symbol.asyncDispose];
  return Object.assign(school, {
    cms: { asked: asked.promise, refuse: refusing.resolve },
    [Symbol.asyncDispose]: () => dispose().then(service[Symbol.asyncDispose]),
  });
}
