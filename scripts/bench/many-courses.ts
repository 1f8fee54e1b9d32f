import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Fills a copy of the sample's content up to `total` courses, with further Portuguese classes of its own. */
export function growCatalogue(content: string, total: number): void {
  const courses = join(content, 'courses');
  const originals = readdirSync(courses);
  for (let index = 0; index < total - originals.length; index++) {
    const original = originals[index % originals.length] ?? '';
    const read = (name: string): string => readFileSync(join(courses, original, name), 'utf8');
    const facts = read('course.yaml')
      .replace(/^id:.*/m, `id: ${10_000 + index}`)
      .replace(/[\w-]+\.(svg|mp4|pdf)/g, `../${original}/$&`);
    const words = read('pt-br.md')
      .replace(/^name: ['"]?(.*?)['"]?$/m, `name: "$1, turma ${index}"`)
      .replace(/^slug:.*/m, `$&-${index}`);

    const folder = join(courses, `class-${index}`);
    mkdirSync(folder);
    writeFileSync(join(folder, 'course.yaml'), withHigherPrice(facts, index));
    writeFileSync(join(folder, 'pt-br.md'), words);
  }
}

/** A course.yaml with its Brazilian price raised. */
export function withHigherPrice(facts: string, rise: number): string {
  return facts.replace(/(?<=^price:\n {2}br: )\d+/m, (price) => String(Number(price) + rise));
}
