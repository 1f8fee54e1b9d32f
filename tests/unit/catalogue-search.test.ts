import { afterAll, expect, test } from 'vitest';
import { searchAmong } from '#src/domain/search.ts';
import { wholeSite } from '#src/views/site.ts';
import { createSchool } from '../support/school.ts';

const school = await createSchool();
afterAll(() => school[Symbol.asyncDispose]());

const catalogues = {};
for (const code of ['br', 'mx']) {
  const edition = { settings: school.workspace().countries[code], snapshot: await school.snapshot(code) };
  catalogues[code] = wholeSite(edition, [], 0).listings.map(({ course, facets }) => ({
    ...facets,
    title: course.name,
  }));
}
const find = (code, search) => searchAmong(catalogues[code], search).map(({ title }) => title);

test.each([
  ['br', 'curso de excel', 'Excel do zero'],
  ['br', 'quero aprender Excel online!', 'Excel do zero'],
  ['br', 'frontend', 'Desenvolvedor front-end'],
  ['br', 'front end', 'Desenvolvedor front-end'],
  ['br', 'desenvolvimento frontend', 'Desenvolvedor front-end'],
  ['br', 'IA', 'Inteligência artificial no trabalho'],
  ['br', 'I.A.', 'Inteligência artificial no trabalho'],
  ['br', 'email', 'E-mail marketing'],
  ['br', 'powerbi', 'Dashboards com Power BI'],
  ['br', 'dev ops', 'DevOps na prática'],
  ['br', 'ux ui', 'Designer UX/UI'],
  ['br', 'segurança', 'Cibersegurança'],
  ['br', 'rede social', 'Gestor de redes sociais'],
  ['br', 'personagem', 'Design de personagens'],
  ['br', 'ilustrações livro infantil', 'Ilustração de livros infantis'],
  ['br', 'engenheira de dados', 'Engenheiro de dados'],
  ['br', 'fotógrafo', 'Fotografia'],
  ['br', 'fotog', 'Fotografia'],
  ['br', 'git grátis', 'Git do zero'],
  ['mx', 'clases de excel en línea', 'Excel desde cero'],
  ['mx', 'ia', 'Inteligencia artificial en el trabajo'],
  ['mx', 'e-mail', 'Email marketing'],
  ['mx', 'diseñadora gráfica', 'Diseñador gráfico'],
  ['mx', 'desarrollo de video juegos', 'Desarrollador de videojuegos'],
  ['mx', 'app móvil', 'Desarrollador de apps móviles'],
  ['mx', 'ilustraciones libro', 'Ilustración de libros infantiles'],
  ['mx', '¿python?', 'Desarrollador Python'],
])('in %s, “%s” puts “%s” first', (code, search, first) => {
  expect(find(code, search)[0]).toBe(first);
});

test('a short word is not found inside others, and every word that matters must be there', () => {
  expect(find('br', 'IA')).not.toContain('Fotografia');
  expect(find('br', 'git')).not.toContain('Analista de marketing digital');
  expect(find('br', 'curso de excel para astronautas')).toEqual([]);
});

test('filler words alone leave the list as it is', () => {
  expect(find('br', 'cursos online')).toEqual(find('br', ''));
});

test('C, C++ and C# are three subjects, and an abbreviation finds its words', () => {
  const items = ['C', 'C++', 'C#', 'Recursos Humanos'].map((text) => ({ text }));
  expect(['c++', 'C#', 'rh'].map((search) => searchAmong(items, search))).toEqual(
    items.slice(1).map((item) => [item]),
  );
});

test.each(['br', 'mx'])('in %s every course is first for its name, however it is typed', (code) => {
  for (const { title } of catalogues[code]) {
    for (const typed of [title.toUpperCase(), `curso de  ${title}.`, `“${title}”`])
      expect(find(code, typed)[0]).toBe(title);
  }
});
