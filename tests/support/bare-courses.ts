import { stringify } from 'yaml';
import { slugFrom } from '#src/domain/slugs.ts';

const DIRECTIONS = [
  ['Padaria', 'Panadería'],
  ['Confeitaria', 'Pastelería'],
  ['Cozinha do dia a dia', 'Cocina diaria'],
];
const NAMES = [
  ['Pães de fermentação natural', 'Panes de masa madre'],
  ['Bolos de festa', 'Tortas de fiesta'],
  ['Marmitas para a semana', 'Almuerzos para la semana'],
  ['Pizza em casa', 'Pizza en casa'],
];

const byLanguage = ([pt, es]) => ({ 'pt-br': pt, 'es-mx': es });

/** A cooking school's first `count` courses, with no picture, duration or text. */
export function addBareCourses(school, countries, count) {
  const directions = DIRECTIONS.slice(0, count).map((names, index) => [
    `area-${index}`,
    { id: index + 1, name: byLanguage(names), slug: byLanguage(names.map(slugFrom)) },
  ]);
  school.write('content/directions.yaml', stringify(Object.fromEntries(directions)));

  for (let index = 0; index < count; index++) {
    const folder = `content/courses/course-${index}`;
    const price = Object.fromEntries(countries.map((code) => [code, code === 'br' ? 290 : 189_000]));
    const direction = `area-${index % DIRECTIONS.length}`;
    school.write(`${folder}/course.yaml`, stringify({ id: index + 1, direction, price }));
    for (const [locale, stem] of Object.entries(byLanguage(NAMES[index % NAMES.length]))) {
      const name = index < NAMES.length ? stem : `${stem} ${Math.floor(index / NAMES.length) + 1}`;
      school.write(`${folder}/${locale}.md`, `---\n${stringify({ name, slug: slugFrom(name) })}---\n`);
    }
  }
}
