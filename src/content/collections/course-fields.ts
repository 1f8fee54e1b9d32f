import { z } from 'zod';
import { courseBlocks } from '#src/blocks/declarations.ts';
import { COURSE_TYPES } from '#src/domain/catalogue-filter.ts';
import { checked, field, optional, withDefault, type Kind } from '../fields/field.ts';
import { anyNumberOf, group } from '../fields/groups.ts';
import { pdf, picture, video } from '../fields/media.ts';
import { date, link, longText, money, oneOf, percent, text, wholeNumber } from '../fields/plain.ts';
import { copyOf, idOf, referredTo, several } from '../fields/references.ts';
import { teachers } from './people.ts';
import {
  anyLongText,
  availability,
  checkPeriod,
  description,
  id,
  name,
  off,
  shortName,
  slug,
  sort,
  summary,
  variedTint,
} from './shared.ts';

/** A course's key. An outside CMS gives only the name. */
const gift: Kind<string | { name: string }, string | undefined> = {
  ...idOf('courses'),
  resolve: async (value, place) =>
    (typeof value === 'string' ? await referredTo('courses', value, place) : value)?.name,
  stored: z.string(),
};

export const includes = field(several(gift), {
  en: 'Courses that come free with it.',
  pt: ['Cursos de presente', 'Quem compra este curso ganha estes também.'],
  es: ['Cursos de regalo', 'Quien compra este curso recibe estos también.'],
});

export const soldOut = field(off, {
  en: 'It shows, but cannot be bought, and offers its waiting list.',
  pt: ['Esgotado', 'Fecha as inscrições agora. Continua no site, com uma lista de espera.'],
  es: ['Agotado', 'Cierra las inscripciones ahora. Sigue en el sitio, con una lista de espera.'],
});

export const discount = field(optional(percent), {
  en: 'Off the list price.',
  pt: ['Desconto', 'Uma porcentagem sobre o preço cheio.'],
  es: ['Descuento', 'Un porcentaje sobre el precio de lista.'],
});

const courseClass = group({
  startDate: field(date(), {
    en: 'The class shows until the end of this day.',
    pt: ['Início', 'A turma aparece na página até o fim desse dia.'],
    es: ['Inicio', 'El grupo aparece en la página hasta el final de ese día.'],
  }),
  endDate: field(optional(date('endOfDay')), {
    en: 'Its last day.',
    pt: ['Término', 'O último dia de aula.'],
    es: ['Fin', 'El último día de clases.'],
  }),
  schedule: field(optional(text), {
    en: 'A line about its days and hours.',
    pt: ['Dias e horários', 'Por exemplo: terças e quintas, das 19h às 21h.'],
    es: ['Días y horarios', 'Por ejemplo: martes y jueves, de 19:00 a 21:00.'],
  }),
});

export const facts = {
  id,
  ...availability,
  type: field(withDefault(oneOf(COURSE_TYPES), 'course'), {
    en: 'A profession is a long programme that trains for a job.',
    pt: ['Tipo', 'Uma profissão é uma formação longa, que prepara para um emprego.'],
    es: ['Tipo', 'Una profesión es una formación larga, que prepara para un empleo.'],
  }),
  directionId: field(idOf('directions'), {
    inFile: 'direction',
    en: 'Its place in the catalogue.',
    pt: ['Área', 'Onde o curso fica no catálogo.'],
    es: ['Área', 'Dónde queda el curso en el catálogo.'],
  }),
  topicIds: field(several(idOf('topics')), {
    inFile: 'topics',
    en: 'The catalogue filters by them.',
    pt: ['Temas', 'Servem de filtro no catálogo.'],
    es: ['Temas', 'Sirven de filtro en el catálogo.'],
  }),
  teachers: field(several(copyOf(teachers)), {
    en: 'In the order of its page.',
    pt: ['Professores', 'Na ordem em que aparecem na página.'],
    es: ['Docentes', 'En el orden en que aparecen en la página.'],
  }),
  months: field(optional(wholeNumber(1, 60)), {
    inFile: 'duration',
    en: 'In months.',
    pt: ['Duração', 'Em meses.'],
    es: ['Duración', 'En meses.'],
  }),
  cover: field(optional(picture), {
    en: "The card's picture. Without one, it gets a pattern in its tint.",
    pt: ['Capa', 'Aparece no cartão do curso e nas redes sociais. Sem capa, ele ganha uma estampa.'],
    es: [
      'Portada',
      'Aparece en la tarjeta del curso y en las redes sociales. Sin portada, lleva un diseño de figuras.',
    ],
  }),
  tint: variedTint,
  detailPicture: field(optional(picture), {
    isAdvanced: true,
    inFile: 'detailImage',
    en: "For the course's page, in place of the cover.",
    pt: ['Imagem da página', 'Substitui a capa na página do curso.'],
    es: ['Imagen de la página', 'Sustituye a la portada en la página del curso.'],
  }),
  price: field(withDefault(money, 0), {
    en: 'The list price. Required, unless it is `free` or `comingSoon`.',
    pt: ['Preço cheio', 'Na moeda de cada país. Os preços nunca são convertidos.'],
    es: ['Precio de lista', 'En la moneda de cada país. Los precios nunca se convierten.'],
  }),
  discount,
  salePrice: field(optional(money), {
    en: 'The exact price to pay, in place of a `discount`.',
    pt: ['Preço com desconto', 'O valor exato a pagar, no lugar de uma porcentagem.'],
    es: ['Precio con descuento', 'El monto exacto a pagar, en lugar de un porcentaje.'],
  }),
  instalments: field(withDefault(wholeNumber(1, 12), 1), {
    en: 'Pages quote at most the setting `payments.maxInstalments`.',
    pt: ['Parcelas', 'Em até quantas vezes pode ser pago no cartão.'],
    es: ['Mensualidades', 'Hasta en cuántos pagos se puede pagar con tarjeta.'],
  }),
  free: field(off, {
    en: 'It has no price.',
    pt: ['Gratuito', 'Um curso gratuito não tem preço.'],
    es: ['Gratis', 'Un curso gratis no tiene precio.'],
  }),
  topSale: field(off, {
    en: 'A badge, and a filter.',
    pt: ['Mais vendido', 'Ganha um selo no catálogo.'],
    es: ['Más vendido', 'Lleva un distintivo en el catálogo.'],
  }),
  jobGuarantee: field(off, {
    isAdvanced: true,
    en: 'Shown only in countries whose settings have it.',
    pt: ['Garantia de emprego', 'Só aparece nos países que oferecem a garantia.'],
    es: ['Garantía de empleo', 'Solo aparece en los países que ofrecen la garantía.'],
  }),
  classes: field(anyNumberOf(checked(courseClass, checkPeriod)), {
    en: 'Its class dates. The page shows the next three.',
    pt: ['Turmas', 'A página mostra as três próximas e se atualiza sozinha.'],
    es: ['Grupos', 'La página muestra los tres próximos y se actualiza sola.'],
  }),
  enrolmentEnds: field(optional(date('endOfDay')), {
    en: 'After it, the course offers its waiting list. A date alone lasts to the end of that day.',
    pt: [
      'Inscrições até',
      'Depois disso, a lista de espera entra no lugar da compra. Sem a hora, vale o dia todo.',
    ],
    es: [
      'Inscripciones hasta',
      'Después, la lista de espera sustituye a la compra. Sin la hora, vale todo el día.',
    ],
  }),
  soldOut,
  comingSoon: field(off, {
    en: 'It is announced, and needs no price yet.',
    pt: ['Em breve', 'É anunciado, mas ainda não está à venda.'],
    es: ['Próximamente', 'Se anuncia, pero todavía no está a la venta.'],
  }),
  showOnMain: field(off, {
    en: 'Puts it on the home page.',
    pt: ['Destaque', 'Aparece na página inicial.'],
    es: ['Destacado', 'Aparece en la página de inicio.'],
  }),
  includes: { ...includes, isAdvanced: true },
  trailer: field(optional(video), {
    en: 'It opens from the top of its page.',
    pt: ['Vídeo de apresentação', 'Abre no topo da página do curso.'],
    es: ['Video de presentación', 'Se abre al inicio de la página del curso.'],
  }),
  programFile: field(optional(pdf), {
    en: 'The programme, to download.',
    pt: ['Programa em PDF', 'Fica disponível para baixar na página do curso.'],
    es: ['Temario en PDF', 'Se puede descargar desde la página del curso.'],
  }),
  blocks: field(courseBlocks, {
    en: 'Shown on its page, after the programme and before the form.',
    pt: ['Blocos da página', 'Depoimentos, perguntas e outras partes, que aparecem depois do programa.'],
    es: ['Bloques de la página', 'Testimonios, preguntas y otras partes, que aparecen después del temario.'],
  }),
  pageUrl: field(optional(link), {
    isAdvanced: true,
    en: "Where `/course-page/<id>` leads, if not to the course's page.",
    pt: ['Outra página', 'Para onde leva o link com o número do curso, se não for a página dele.'],
    es: ['Otra página', 'A dónde lleva el enlace con el número del curso, si no es a su página.'],
  }),
  studyUrl: field(optional(link), {
    en: 'Where its students study. Only they are told: it is on no page.',
    pt: ['Link das aulas', 'Onde os alunos estudam. Só quem tem o curso recebe este link.'],
    es: ['Enlace de las clases', 'Dónde estudian los alumnos. Solo lo recibe quien tiene el curso.'],
  }),
  sort,
};

const benefit = group({
  title: field(text, {
    en: 'A few words.',
    pt: ['Título', 'Poucas palavras.'],
    es: ['Título', 'Pocas palabras.'],
  }),
  text: field(longText, { en: 'A sentence.', pt: ['Texto', 'Uma frase.'], es: ['Texto', 'Una frase.'] }),
});

const courseModule = group({
  title: field(text, {
    en: "The module's name.",
    pt: ['Módulo', 'O nome do módulo.'],
    es: ['Módulo', 'El nombre del módulo.'],
  }),
  lessons: field(anyNumberOf(text), {
    en: 'Their names, in order.',
    pt: ['Aulas', 'Os nomes das aulas, em ordem.'],
    es: ['Clases', 'Los nombres de las clases, en orden.'],
  }),
});

export const words = {
  ...{ name, shortName, slug },
  summary: { ...summary, ...anyLongText },
  skills: field(anyNumberOf(text), {
    en: 'What a student will be able to do.',
    pt: ['O que se aprende', 'O que a pessoa vai saber fazer no final.'],
    es: ['Lo que se aprende', 'Lo que la persona sabrá hacer al terminar.'],
  }),
  benefits: field(anyNumberOf(benefit), {
    en: 'What sets it apart.',
    pt: ['Diferenciais', 'Por que escolher este curso.'],
    es: ['Beneficios', 'Por qué elegir este curso.'],
  }),
  program: field(anyNumberOf(courseModule), {
    en: 'Its modules.',
    pt: ['Programa', 'Os módulos e as aulas.'],
    es: ['Temario', 'Los módulos y las clases.'],
  }),
  descriptionHtml: description,
};
