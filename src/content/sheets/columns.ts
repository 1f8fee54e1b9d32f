/** The columns of a sheet of courses, which are the fields of a course that fit in a cell. */
import type { Locale } from '#src/domain/countries.ts';
import { foldText } from '#src/domain/text.ts';
import { courses } from '../collections/course.ts';
import type { Field, Shape } from '../fields/field.ts';
import { CURRENCY_SIGNS } from './prices.ts';

export interface Column {
  /** The field's name in a file. */
  name: string;
  field: Field;
}

/** What people call a column, besides its field's labels. An export has these first, in this order. */
const SYNONYMS: Record<string, string> = {
  name: 'curso, cursos, course, título, title, produto, producto, nome do produto, nombre del producto',
  direction: 'áreas, categoria, categorias, category, área de conhecimento, área de conocimiento',
  price: `preço, precio, valor, investimento, inversión, costo, list price, regular price, valor total, preço total,
    precio total, preço normal, precio normal, precio regular, preço à vista, valor à vista, precio de contado`,
  discount: 'porcentagem de desconto, porcentaje de descuento',
  salePrice: `preço promocional, valor promocional, valor com desconto, precio promocional, precio de oferta,
    precio rebajado, valor con descuento`,
  instalments:
    'parcelamento, número de parcelas, cuotas, número de cuotas, meses sin intereses, installments',
  duration: 'meses, months',
  summary:
    'descrição curta, breve descrição, subtítulo, descripción corta, descripción breve, short description',
  body: 'description, descrição completa, descripción completa, sobre, acerca del curso',
  teachers: `professor, professora, professor(a), instrutor, instrutores, docente, profesor, profesora, profesores,
    instructor, instructores, maestro, maestros, teacher, instructors`,
  topics: 'tema, tags, etiquetas, assuntos, topic',
  studyUrl: `link da aula, link de acesso, área de membros, link de las clases, enlace de acceso, aula virtual,
    study link, lessons link`,
  // Not a bare "Endereço", which is as likely to be a street's.
  slug: 'page address',
  published: 'publicado, ativo, activo, visível, visible',
  cover: 'imagem, imagen, foto, image',
  free: 'grátis',
  skills: 'habilidades, o que você vai aprender, qué aprenderás',
  trailer: 'vídeo',
};

/** An id is never shown, and a sheet is for one country. */
const LEFT_OUT = ['id', 'countries'];
const FILLERS = new Set('de do da del em en in of curso course meses months'.split(' '));

function fitsInCell(shape: Shape): boolean {
  if (shape.type === 'list') return ['text', 'reference'].includes(shape.item.shape.type);
  return !['group', 'byReference', 'blocks'].includes(shape.type);
}

const placeOf = ({ name }: Column): number => [...Object.keys(SYNONYMS), name].indexOf(name);

export const COLUMNS: Column[] = Object.entries(courses.fields)
  .map(([own, field]) => ({ name: field.inFile ?? own, field }))
  .filter(({ name, field }) => !LEFT_OUT.includes(name) && fitsInCell(field.shape))
  .sort((a, b) => placeOf(a) - placeOf(b));

export function columnNamed(name: string): Column | undefined {
  return COLUMNS.find((column) => column.name === name);
}

/** In English it is the name in a file. */
export function columnLabel({ name, field }: Column, locale: Locale | undefined): string {
  return locale ? field[locale === 'pt-br' ? 'pt' : 'es'][0] : name;
}

/** "Duração do curso (em meses)" gives `duracao`. Any other unit stays, so hours are not taken for months. */
function headingKey(heading: string): string {
  const words = foldText(heading.slice(0, 100).replace(CURRENCY_SIGNS, ' ')).match(/[a-z\d]+/g) ?? [];
  return words.filter((word) => !FILLERS.has(word)).join('') || words.join('');
}

interface Meaning {
  column: Column;
  isSynonym: boolean;
}

const MEANINGS = new Map<string, Meaning>(
  [true, false].flatMap((isSynonym) =>
    COLUMNS.flatMap((column) => {
      const { name, field } = column;
      const headings = isSynonym ? (SYNONYMS[name]?.split(',') ?? []) : [name, field.pt[0], field.es[0]];
      return headings.map((heading) => [headingKey(heading), { column, isSynonym }] as const);
    }),
  ),
);

export function meaningOf(heading: string): Meaning | undefined {
  const meaning = MEANINGS.get(headingKey(heading));
  // "Desconto (R$)" is not a percentage.
  const isOtherUnit = meaning?.column.field.shape.type !== 'money' && heading.search(CURRENCY_SIGNS) >= 0;
  return isOtherUnit ? undefined : meaning;
}

/** How many different fields these cells name. */
export function headingCount(cells: unknown[]): number {
  return new Set(cells.flatMap((cell) => (typeof cell === 'string' && meaningOf(cell)?.column) || [])).size;
}
