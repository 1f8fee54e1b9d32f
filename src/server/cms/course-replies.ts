import { marked } from 'marked';
import type { z } from 'zod';
import type { Locale } from '#src/domain/countries.ts';
import { priceOf, SITE_PAGE_TYPE, type Pricing } from '#src/domain/pricing.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { SHOWCASE_TYPES, type DetailReply, type ShowcaseReply } from '#src/snapshot/cms/replies.ts';
import type { courseFile, courseTextFile } from './catalogue-files.ts';

/** A course's course.yaml together with its text in one language. */
export type CourseFiles = z.infer<ReturnType<typeof courseFile>> & z.infer<typeof courseTextFile>;

const SITE_PRICE_TYPE = 1;

export function imageReply(url: string | undefined): { url: string } | undefined {
  return url === undefined ? undefined : { url };
}

function pricingOf({ price = 0, discount, salePrice }: CourseFiles): Pricing {
  const hasFixedPrice = salePrice !== undefined;
  return {
    basePrice: price,
    salePrice: { isDefaultPrice: !discount && !hasFixedPrice, withNomenclaturePrice: hasFixedPrice },
    sources: [{ pageType: SITE_PAGE_TYPE, priceTypeId: SITE_PRICE_TYPE }],
    nomenclaturePrices: hasFixedPrice ? [{ priceTypeId: SITE_PRICE_TYPE, price: salePrice }] : [],
    priceTypes: [{ id: SITE_PRICE_TYPE, percent: discount ?? 0 }],
  };
}

export function showcaseOf(course: CourseFiles, included: CourseFiles[], locale: Locale): ShowcaseReply {
  const { id, name, slug, duration, backgroundColor, instalments } = course;
  const { comingSoon, free, topSale, jobGuarantee, soldOut, showOnMain } = course;
  const pricing = pricingOf(course);
  return {
    id,
    name,
    shortName: course.shortName ?? name,
    slug,
    pageUrl: course.pageUrl ?? urlBuilder(locale)('course', { slug }),
    type: SHOWCASE_TYPES[course.type],
    duration,
    backgroundColor,
    images: { showcaseImage: { url: course.cover, description: name }, saleImage: { url: course.cover } },
    ...pricing,
    discountPercent: priceOf(pricing).discountPercent,
    instalments,
    additionalNomenclatures: included.map((extra) => ({
      active: true,
      name: extra.name,
      shortName: extra.shortName ?? extra.name,
    })),
    ...{ comingSoon, free, topSale, jobGuarantee, soldOut, showOnMain },
  };
}

export function detailOf(
  course: CourseFiles,
  related: Pick<DetailReply, 'teachers' | 'topics' | 'direction'>,
): DetailReply {
  return {
    id: course.id,
    summary: course.summary,
    description: marked.parse(course.body, { async: false }),
    detailProgram: course.program,
    detailVideo: course.trailer,
    detailImage: imageReply(course.detailImage),
    courseProgramFile: course.programFile,
    detailBenefits: course.benefits,
    skills: course.skills,
    ...related,
  };
}
