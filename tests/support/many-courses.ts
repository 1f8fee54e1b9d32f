import { readdirSync } from 'node:fs';

/** Further Portuguese classes of the sample's courses, each with its own id, name, slug and price. */
export function addCourses(school, count) {
  const originals = readdirSync(school.file('content/courses'));
  for (let index = 0; index < count; index++) {
    const original = originals[index % originals.length];
    const facts = school
      .read(`content/courses/${original}/course.yaml`)
      .replace(/^id:.*/m, `id: ${10_000 + index}`)
      .replace(/^(price:\n {2}br: )(\d+)/m, (_, key, price) => key + (Number(price) + index))
      .replace(/[\w-]+\.(svg|mp4|pdf)/g, `../${original}/$&`);
    const words = school
      .read(`content/courses/${original}/pt-br.md`)
      .replace(/^name: ['"]?(.*?)['"]?$/m, `name: "$1, turma ${index}"`)
      .replace(/^slug:.*/m, `$&-${index}`);
    school.write(`content/courses/class-${index}/course.yaml`, facts);
    school.write(`content/courses/class-${index}/pt-br.md`, words);
  }
}
