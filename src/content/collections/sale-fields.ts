import { COURSE_TYPES } from '#src/domain/catalogue-filter.ts';
import { DISPLAY_MODES, PAIRINGS } from '#src/domain/sales.ts';
import { checked, field, optional, refusal, withDefault } from '../fields/field.ts';
import { group, listOf } from '../fields/groups.ts';
import { picture } from '../fields/media.ts';
import { money, oneOf, percent, sharedText, text, wholeNumber } from '../fields/plain.ts';
import { byReference, idOf, several } from '../fields/references.ts';
import { discount, includes, soldOut } from './course-fields.ts';
import { anyRichText, availability, id, name, off, period, slug, summary, tint } from './shared.ts';

/** Addresses under /sale that belong to other pages. */
export const SALE_PAGES = ['new-design', 'thankyou'];

const offer = checked(
  group({
    discount,
    price: field(optional(money), {
      en: 'The exact price, in place of a `discount`.',
      pt: ['Preço na promoção', 'O valor exato a pagar, no lugar de uma porcentagem.'],
      es: ['Precio en la promoción', 'El monto exacto a pagar, en lugar de un porcentaje.'],
    }),
    includes,
    soldOut,
    cover: field(optional(picture), {
      inFile: 'image',
      en: "In place of the course's cover.",
      pt: ['Capa', 'Substitui a capa do curso nesta promoção.'],
      es: ['Portada', 'Sustituye a la portada del curso en esta promoción.'],
    }),
  }),
  (given, place) => {
    if (given.discount !== undefined && given.price !== undefined)
      throw refusal(place, 'priceAndDiscount', 'price');
  },
);

const prize = checked(
  group({
    label: field(text, {
      en: 'Its words on the wheel.',
      pt: ['Nome do prêmio', 'Como aparece na roleta.'],
      es: ['Nombre del premio', 'Como aparece en la ruleta.'],
    }),
    weight: field(withDefault(wholeNumber(1, 1_000_000), 1), {
      en: 'Twice the weight is drawn twice as often.',
      pt: ['Peso', 'Com o dobro do peso, sai o dobro de vezes.'],
      es: ['Peso', 'Con el doble de peso, sale el doble de veces.'],
    }),
    percent: { ...discount, en: 'A prize has exactly one of `percent`, `amount` and `course`.' },
    amount: field(optional(money), {
      en: 'An amount off.',
      pt: ['Valor do desconto', 'Um valor fixo, no lugar de uma porcentagem.'],
      es: ['Monto del descuento', 'Un monto fijo, en lugar de un porcentaje.'],
    }),
    courseId: field(optional(idOf('courses')), {
      inFile: 'course',
      en: 'A free course.',
      pt: ['Curso grátis', 'O curso que a pessoa ganha.'],
      es: ['Curso gratis', 'El curso que la persona gana.'],
    }),
    stock: field(optional(wholeNumber(0, 1_000_000)), {
      en: 'How many can be won. No limit by default.',
      pt: ['Estoque', 'Quantos podem sair. Se ficar vazio, não há limite.'],
      es: ['Existencias', 'Cuántos pueden salir. Si queda vacío, no hay límite.'],
    }),
  }),
  (given, place) => {
    if ([given.percent, given.amount, given.courseId].filter(Boolean).length !== 1)
      throw refusal(place, 'onePrize');
  },
);

export const facts = {
  id,
  ...availability,
  ...period,
  main: field(off, {
    en: "The school's general sale. `/sale` shows it, and its prices hold on every page.",
    pt: ['Promoção principal', 'Os preços dela valem no site inteiro enquanto durar.'],
    es: ['Promoción principal', 'Sus precios aplican en todo el sitio mientras dure.'],
  }),
  design: field(withDefault(oneOf(['old', 'new']), 'old'), {
    isAdvanced: true,
    en: 'The look of its page.',
    pt: ['Visual', 'O modelo da página da promoção.'],
    es: ['Diseño', 'El modelo de la página de la promoción.'],
  }),
  picture: field(optional(picture), {
    inFile: 'image',
    en: 'For the top of its page.',
    pt: ['Imagem', 'Aparece no topo da página.'],
    es: ['Imagen', 'Aparece al inicio de la página.'],
  }),
  tint,
  courses: field(several(idOf('courses')), {
    emptyMeansAll: true,
    en: 'With neither these nor `directions`, it has every course. Free and coming-soon ones enter only by name.',
    pt: ['Cursos', 'Sem cursos nem áreas, a promoção vale para todos os cursos pagos.'],
    es: ['Cursos', 'Sin cursos ni áreas, la promoción aplica a todos los cursos de pago.'],
  }),
  directions: field(several(idOf('directions')), {
    emptyMeansAll: true,
    en: 'It has all of their courses.',
    pt: ['Áreas', 'Entram todos os cursos pagos destas áreas.'],
    es: ['Áreas', 'Entran todos los cursos de pago de estas áreas.'],
  }),
  except: field(several(idOf('courses')), {
    en: 'Courses that it leaves out.',
    pt: ['Exceto', 'Cursos que ficam de fora.'],
    es: ['Excepto', 'Cursos que quedan fuera.'],
  }),
  discount,
  offers: field(withDefault(byReference('courses', offer), {}), {
    en: 'Adds each course, on terms of its own.',
    pt: ['Ofertas por curso', 'Cursos que entram com condições próprias.'],
    es: ['Ofertas por curso', 'Cursos que entran con condiciones propias.'],
  }),
  pairing: field(optional(oneOf(PAIRINGS)), {
    inFile: 'mode',
    en: 'The cheaper of each pair is free.',
    pt: ['Dois por um', 'O mais barato de cada par sai de graça.'],
    es: ['Dos por uno', 'El más barato de cada par es gratis.'],
  }),
  displayMode: field(optional(oneOf(DISPLAY_MODES)), {
    isAdvanced: true,
    en: 'What a card offers in place of the plain basket.',
    pt: ['Forma de venda', 'Só com consultor, com cupom de parceiro ou como catálogo de empresa.'],
    es: ['Forma de venta', 'Solo con asesor, con cupón de socio o como catálogo de empresa.'],
  }),
  promoCode: field(optional(sharedText), {
    isAdvanced: true,
    en: "The partner's code. It goes with `displayMode: partner`.",
    pt: ['Cupom do parceiro', 'Já vem preenchido no carrinho.'],
    es: ['Cupón del socio', 'Ya viene escrito en el carrito.'],
  }),
  promoPercent: field(optional(percent), {
    isAdvanced: true,
    en: "What the partner's code takes off.",
    pt: ['Desconto do parceiro', 'A porcentagem que o cupom do parceiro dá.'],
    es: ['Descuento del socio', 'El porcentaje que da el cupón del socio.'],
  }),
  defaultType: field(optional(oneOf(COURSE_TYPES)), {
    isAdvanced: true,
    inFile: 'defaultSaleType',
    en: 'The filter that its page opens on.',
    pt: ['Filtro inicial', 'A página abre mostrando só este tipo.'],
    es: ['Filtro inicial', 'La página abre mostrando solo este tipo.'],
  }),
  basketType: field(withDefault(wholeNumber(1), 1), {
    isAdvanced: true,
    en: 'A number that the CMS call passes on.',
    pt: ['Tipo de carrinho', 'Um número para sistemas externos. O site não o usa.'],
    es: ['Tipo de carrito', 'Un número para sistemas externos. El sitio no lo usa.'],
  }),
  referralCampaignId: field(optional(sharedText), {
    isAdvanced: true,
    en: 'Marks a referral sale. Its leads and orders carry this id.',
    pt: ['Campanha de indicação', 'Acompanha os leads e os pedidos desta promoção.'],
    es: ['Campaña de referidos', 'Acompaña a los prospectos y pedidos de esta promoción.'],
  }),
  prizes: field(withDefault(listOf(prize, 2), []), {
    isAdvanced: true,
    inFile: 'fortuneWheel',
    en: 'Two or more prizes put a wheel on its page.',
    pt: ['Roleta de prêmios', 'Com dois prêmios ou mais, a página ganha uma roleta.'],
    es: ['Ruleta de premios', 'Con dos premios o más, la página lleva una ruleta.'],
  }),
};

export const words = {
  name,
  slug: {
    ...slug,
    ...checked(slug, (given, place) => {
      if (SALE_PAGES.includes(given)) throw refusal(place, ['slugReserved', given]);
    }),
  },
  title: field(optional(text), {
    en: 'The headline. The name by default.',
    pt: ['Chamada', 'O título da página. Se ficar vazio, vale o nome.'],
    es: ['Encabezado', 'El título de la página. Si queda vacío, se usa el nombre.'],
  }),
  summary,
  termsHtml: field(anyRichText, {
    inFile: 'body',
    en: 'The terms, below the fields.',
    pt: ['Regulamento', 'As condições da promoção.'],
    es: ['Términos', 'Las condiciones de la promoción.'],
  }),
};
