import { z } from 'zod';
import { lessPercent, priceOf, reducedTo } from '#src/domain/pricing.ts';
import { collection, folders, type StoredIn } from '../collection.ts';
import { refusal, type StoredOf, type ValuesOf } from '../fields/field.ts';
import { storedAs } from '../fields/groups.ts';
import { storedPicture } from '../fields/media.ts';
import { courses } from './course.ts';
import { facts, words } from './sale-fields.ts';
import { AVAILABILITY, checkPeriod } from './shared.ts';

type Course = StoredIn<typeof courses>;

const fields = { ...facts, ...words };

/** How one of its courses differs from the catalogue. */
const storedOffer = z.object({
  courseId: z.int(),
  price: z.object({ amount: z.int(), listAmount: z.int(), discountPercent: z.number() }),
  soldOut: z.boolean(),
  includes: z.array(z.string()),
  cover: storedPicture.optional(),
});

function offerOf(
  course: Course,
  { offers, discount = 0 }: StoredOf<typeof facts>,
): z.infer<typeof storedOffer> {
  const [own, everyday] = [offers[course.id], priceOf(course)];
  const offered = own?.price ?? lessPercent(course.price, own?.discount ?? discount);
  return {
    courseId: course.id,
    // A sale never charges more than the catalogue does.
    price: reducedTo(Math.min(offered, everyday.amount), everyday.listAmount),
    soldOut: course.flags.includes('soldOut') || Boolean(own?.soldOut),
    includes: [...new Set([...course.includes, ...(own?.includes ?? [])])],
    cover: own?.cover ?? course.cover,
  };
}

/** Ended sales are kept too: their addresses are still out there, and must lead somewhere. */
export const sales = collection({
  name: 'sales',
  label: { en: 'sale', pt: 'Promoção', es: 'Promoción' },
  plural: {
    pt: ['Promoções', 'Descontos com data para começar e terminar, cada um com a sua página.'],
    es: ['Promociones', 'Descuentos con fecha de inicio y de fin, cada uno con su página.'],
  },
  sections: [
    ['Apresentação', 'Presentación', ['name', 'slug', 'title', 'summary', 'picture', 'tint']],
    ['Período', 'Vigencia', ['startDate', 'endDate', 'main']],
    [
      'Cursos e descontos',
      'Cursos y descuentos',
      ['discount', 'directions', 'courses', 'except', 'pairing', 'offers'],
    ],
    ['Condições', 'Condiciones', ['termsHtml']],
  ],
  layout: folders('sales', 'sale.yaml', words),
  fields,
  check(sale, place) {
    checkPeriod(sale, place);
    if ((sale.displayMode === 'partner') !== (sale.promoCode !== undefined))
      throw refusal(place, 'codeWithoutPartner', 'promoCode');
  },
  stored: storedAs(fields, [...AVAILABILITY, 'courses', 'directions', 'except', 'discount'], {
    title: z.string(),
    offers: z.array(storedOffer),
    /** An event promotes it, perhaps in another country. */
    forEvent: z.boolean().optional(),
  }),
  async finish(sale, { resolved }, given: ValuesOf<typeof fields> & { forEvent?: boolean }) {
    const onSite = await resolved(courses);
    // By what was typed: a list of courses that this country lacks does not mean all of them.
    const takesAll = !given.courses?.length && !given.directions?.length;
    const [listed, excepted] = [new Set(sale.courses), new Set(sale.except)];
    const isSweptIn = ({ flags, comingSoon, directionId }: Course): boolean =>
      !flags.includes('free') && !comingSoon && (takesAll || sale.directions.includes(directionId));
    const chosen = [...onSite.values()].filter(
      (course) =>
        !excepted.has(course.id) && (listed.has(course.id) || course.id in sale.offers || isSweptIn(course)),
    );
    return {
      ...sale,
      forEvent: given.forEvent,
      title: sale.title ?? sale.name,
      offers: chosen.map((course) => offerOf(course, sale)),
      prizes: sale.prizes.filter((_, index) => {
        const course = given.prizes?.[index]?.courseId;
        return course === undefined || onSite.has(course);
      }),
    };
  },
});
