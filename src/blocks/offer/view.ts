import { saleOfferOf } from '#src/content/offers.ts';
import { hasBasket, isRunning, turningPoints } from '#src/domain/sales.ts';
import { blockMessages } from '#src/i18n/messages/blocks.ts';
import { courseMessages } from '#src/i18n/messages/course.ts';
import { courseView } from '#src/views/course.ts';
import { cardOf } from '#src/views/price.ts';
import { shownWhen, type TimedAttributes } from '#src/views/site.ts';
import type { BlockView } from '../view.ts';

export const offerView = ((block, site, host) => {
  const { snapshot, locale, now } = site;
  const course = snapshot.courses.find(({ id }) => id === (block.courseId ?? host.courseId));
  if (!course) return undefined;
  const sale = snapshot.sales.find((each) => each.id === block.saleId && hasBasket(each));
  const inSale = sale && saleOfferOf(sale, course.id);
  const whileRunning = (is: boolean): TimedAttributes | undefined =>
    inSale && shownWhen(turningPoints([inSale]), (moment) => isRunning(inSale, moment) === is, now);

  const { stages, classes, deadline, lessonCount } = courseView(site, { params: { slug: course.slug } });
  const [t, aboutCourse] = [blockMessages(locale), courseMessages(locale)];
  const length = [
    course.months && aboutCourse.months(course.months),
    lessonCount && aboutCourse.lessons(lessonCount),
  ];
  return {
    ...block,
    title: block.title ?? t.offer,
    points: block.points.length ? block.points : course.skills,
    length: length.filter(Boolean).join(' · '),
    sold: { course: cardOf(site, course), stages, classes, deadline },
    /** The sale's price while it runs, and the catalogue's at other times. */
    boxes: [
      ...(inSale ? [{ inSale, when: whileRunning(true) }] : []),
      { inSale: undefined, when: whileRunning(false) },
    ],
    call: t.toOffer,
  };
}) satisfies BlockView<'offer'>;
