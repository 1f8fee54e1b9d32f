/** The live catalogue in the shapes of docs/code/cms-api.md. */
import type {
  Course,
  Direction,
  Picture,
  Sale,
  Snapshot,
  Testimonial,
  Video,
} from '#src/content/snapshot.ts';
import { SHOWCASE_TYPES, type PriceRules } from '#src/content/sources/cms/replies.ts';
import { COURSE_FLAGS } from '#src/domain/catalogue-filter.ts';
import type { Locale } from '#src/domain/countries.ts';
import { priceOf } from '#src/domain/pricing.ts';
import { urlBuilder } from '#src/routing/urls.ts';

export const FILES_PATH = '/api/cms/files/';

export type Offer = Sale['offers'][number];

const SITE = { pageType: 'site', priceTypeId: 1 };
const SALE = { pageType: 'sale', priceTypeId: 2 };

export const imageReply = (
  picture: Picture | undefined,
): ({ url: string } & Pick<Picture, 'alt' | 'focus'>) | undefined =>
  picture && { url: FILES_PATH + picture.file, alt: picture.alt, focus: picture.focus };

export const videoReply = (video: Video | undefined): string | undefined =>
  video && ('file' in video ? FILES_PATH + video.file : video.page);

/** The cleaner writes a text's own files as bare names. */
export const richTextReply = (html: string): string =>
  html.replace(/<img src="|<a href="(?=[\da-f]+\.\w+" data-player)/g, `$&${FILES_PATH}`);

export const teacherReply = (teacher: Course['teachers'][number]): object => ({
  ...teacher,
  photo: imageReply(teacher.photo),
});

/** The flags hold for the whole item, so in a sale the catalogue's price is a fixed one too. */
function priceRulesOf(course: Course, offer: Offer | undefined): PriceRules {
  const isFixed = offer !== undefined || course.salePrice !== undefined;
  const types = [
    { ...SITE, price: priceOf(course).amount, percent: course.discount ?? 0 },
    ...(offer ? [{ ...SALE, price: offer.price.amount, percent: offer.price.discountPercent }] : []),
  ];
  return {
    basePrice: course.price,
    salePrice: { isDefaultPrice: !isFixed && !course.discount, withNomenclaturePrice: isFixed },
    sources: types.map(({ pageType, priceTypeId }) => ({ pageType, priceTypeId })),
    nomenclaturePrices: isFixed ? types.map(({ priceTypeId, price }) => ({ priceTypeId, price })) : [],
    priceTypes: types.map(({ priceTypeId, percent }) => ({ id: priceTypeId, percent })),
  };
}

export function showcaseReply(course: Course, { courses }: Snapshot, locale: Locale, offer?: Offer): object {
  const { id, name, shortName, slug, instalments, comingSoon, showOnMain, flags, cover } = course;
  return {
    ...{ id, name, shortName, slug, instalments, comingSoon, showOnMain },
    ...Object.fromEntries(COURSE_FLAGS.map((flag) => [flag, flags.includes(flag)])),
    ...(offer && { soldOut: offer.soldOut }),
    pageUrl: course.pageUrl ?? urlBuilder(locale)('course', course),
    type: SHOWCASE_TYPES[course.type],
    duration: course.months,
    enrolmentEnds: course.enrolmentEnds,
    backgroundColor: course.tint,
    images: {
      showcaseImage: { ...imageReply(cover), description: name },
      saleImage: imageReply(offer?.cover ?? cover),
    },
    ...priceRulesOf(course, offer),
    discountPercent: (offer?.price ?? priceOf(course)).discountPercent,
    additionalNomenclatures: (offer ?? course).includes.map((gift) => ({
      active: true,
      name: gift,
      shortName: courses.find((other) => other.name === gift)?.shortName ?? gift,
    })),
  };
}

export function detailReply(course: Course, { directions, topics }: Snapshot): object {
  const direction = directions.find(({ id }) => id === course.directionId);
  return {
    id: course.id,
    summary: course.summary,
    description: richTextReply(course.descriptionHtml),
    detailProgram: course.program,
    detailVideo: videoReply(course.trailer),
    detailImage: imageReply(course.detailPicture),
    courseProgramFile: course.programFile && FILES_PATH + course.programFile,
    detailBenefits: course.benefits,
    skills: course.skills,
    classes: course.classes,
    teachers: course.teachers.map(teacherReply),
    topics: course.topicIds.flatMap((id) => topics.find((topic) => topic.id === id) ?? []),
    direction: { id: course.directionId, name: direction?.name, slug: direction?.slug },
  };
}

export function directionReply({ tint, emblem, seoHtml, ...direction }: Direction): object {
  return {
    ...direction,
    title: direction.name,
    active: true,
    seoText: richTextReply(seoHtml),
    backgroundColor: tint,
    image: imageReply(emblem),
  };
}

export function testimonialReply({ name, quote, photo, video, ...testimonial }: Testimonial): object {
  const images = { showcaseImage: imageReply(photo) };
  return { ...testimonial, title: name, description: quote, video: videoReply(video), images };
}
