import { choice, courseId, siteLink } from '#src/blocks/fields.ts';
import { collection } from '../collection.ts';
import { checked, field, optional, refusal } from '../fields/field.ts';
import { group, storedAs } from '../fields/groups.ts';
import { oneOf, text } from '../fields/plain.ts';
import { pageKey } from '../fields/references.ts';
import { items, omissible } from './sections.ts';
import { availability, AVAILABILITY, sort } from './shared.ts';

const SECTIONS = {
  home: ['Página inicial', 'Página de inicio'],
  courses: ['Todos os cursos', 'Todos los cursos'],
  professions: ['Profissões', 'Profesiones'],
  free: ['Cursos grátis', 'Cursos gratis'],
  jobGuarantee: ['Cursos com garantia de emprego', 'Cursos con garantía de empleo'],
  directions: ['Áreas, um link para cada', 'Áreas, un enlace para cada una'],
  sale: ['Promoção', 'Promoción'],
  webinars: ['Eventos', 'Eventos'],
  blog: ['Blog', 'Blog'],
  contact: ['Formulário da página inicial', 'Formulario de la página de inicio'],
  logIn: ['Entrar', 'Iniciar sesión'],
  account: ['Área do aluno', 'Área del estudiante'],
} satisfies Record<string, [pt: string, es: string]>;

export type Section = keyof typeof SECTIONS;

const section = oneOf(
  Object.keys(SECTIONS) as Section[],
  (locale) =>
    Object.fromEntries(
      Object.entries(SECTIONS).map(([name, [pt, es]]) => [name, locale === 'pt-br' ? pt : es]),
    ) as Record<Section, string>,
);

const item = checked(
  group({
    label: field(optional(text), {
      en: 'The name of what it leads to by default. A `link` needs one.',
      pt: ['Texto', 'Se ficar vazio, vale o nome do destino. Escolha abaixo um destino só.'],
      es: ['Texto', 'Si queda vacío, se usa el nombre del destino. Elige abajo un solo destino.'],
    }),
    page: field(optional(pageKey), {
      en: "A page, by its file's name.",
      pt: ['Página', ''],
      es: ['Página', ''],
    }),
    section: field(optional(section), {
      en: 'A part of the site. `directions` gives a link for each.',
      pt: ['Seção do site', ''],
      es: ['Sección del sitio', ''],
    }),
    courseId: field(omissible(courseId), { en: courseId.en, pt: ['Curso', ''], es: ['Curso', ''] }),
    link: field(optional(siteLink), {
      en: 'A path of the site or a web address.',
      pt: ['Link', 'Outro endereço, do site ou de fora.'],
      es: ['Enlace', 'Otra dirección, del sitio o de fuera.'],
    }),
  }),
  ({ label, ...targets }, place) => {
    if (place.isOffSite) return;
    if (Object.values(targets).filter((target) => target !== undefined).length !== 1)
      throw refusal(place, 'oneTarget', 'page');
    if (targets.link && !label) throw refusal(place, 'required', 'label');
  },
);

const fields = {
  name: field(text, {
    en: 'In the footer, the heading of its column.',
    pt: ['Nome', 'No rodapé, é o título da coluna.'],
    es: ['Nombre', 'En el pie de página, es el título de la columna.'],
  }),
  place: choice(
    {
      header: ['No topo do site', 'Arriba, en todo el sitio'],
      footer: ['No rodapé, como uma coluna', 'En el pie de página, como una columna'],
      tabs: ['Como abas, nas páginas que ele lista', 'Como pestañas, en las páginas que incluye'],
    },
    'header',
    {
      en: 'With `tabs`, it stands on top of each page that it lists. A place with no menu keeps its automatic one.',
      pt: ['Onde aparece', 'Substitui o menu automático desse lugar.'],
      es: ['Dónde aparece', 'Sustituye al menú automático de ese lugar.'],
    },
  ),
  items: field(items(item), {
    en: 'Each has one of `page`, `section`, `course` and `link`, and shows only where and while that exists.',
    pt: ['Links', 'Cada um só aparece onde e enquanto o seu destino existe.'],
    es: ['Enlaces', 'Cada uno solo aparece donde y mientras existe su destino.'],
  }),
  ...availability,
  sort,
};

export const menus = collection({
  name: 'menus',
  label: { en: 'menu', pt: 'Menu', es: 'Menú' },
  plural: {
    pt: ['Menus', 'Os links do topo e do rodapé. Sem nenhum menu, o site monta os seus sozinho.'],
    es: ['Menús', 'Los enlaces de arriba y del pie de página. Sin ningún menú, el sitio los arma solo.'],
  },
  layout: { type: 'keyed', path: 'menus.yaml', isOptional: true },
  fields,
  stored: storedAs(fields, AVAILABILITY),
  order: (a, b) => a.sort - b.sort,
});
