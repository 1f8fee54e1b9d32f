import { z } from 'zod';
import { Problem } from '#src/content-files/problems.ts';
import { COURSE_FLAGS } from '#src/domain/catalogue-filter.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { excerpt, plainText, safeHtml } from '../html.ts';
import type { Course } from '../schema.ts';
import { detailReply, optional, pricingReply, showcaseReply, SHOWCASE_TYPES } from './replies.ts';
import { DEFAULT_TINT, pictureFrom, type CmsSource } from './source.ts';

/** Compiled, since a large catalogue's sales list thousands. The detail comes only when asked for. */
export const listedCourse = z.compile(showcaseReply.extend({ nomenclatureDetail: optional(detailReply) }));

export async function pullCourse(source: CmsSource, item: z.infer<typeof listedCourse>): Promise<Course> {
  const { cms, downloads, settings } = source;
  const detail =
    item.nomenclatureDetail ??
    (await cms.one('/public/v2/get-nomenclature-detail/', detailReply, [['id', item.id]]));
  if (detail.id !== item.id) throw new Problem(`course ${item.id}: id: its detail came with id ${detail.id}`);
  const { detailVideo, courseProgramFile } = detail;

  const tint = item.backgroundColor ?? DEFAULT_TINT;
  const cover = await downloads.picture(cms.resolve(item.images.showcaseImage.url));
  const ownPage = urlBuilder(settings.locale)('course', { slug: item.slug });
  const isFree = item.free || (item.basePrice === 0 && !item.comingSoon);
  const flags = { ...item, free: isFree, jobGuarantee: item.jobGuarantee && settings.jobGuarantee };

  return {
    id: item.id,
    slug: item.slug,
    pageUrl: item.pageUrl === ownPage ? undefined : item.pageUrl,
    name: item.name,
    shortName: item.shortName ?? item.name,
    type: item.type === SHOWCASE_TYPES.profession ? 'profession' : 'course',
    months: item.duration,
    directionId: detail.direction.id,
    topicIds: detail.topics.map(({ id }) => id),
    flags: COURSE_FLAGS.filter((flag) => flags[flag]),
    comingSoon: item.comingSoon,
    showOnMain: item.showOnMain,
    pricing: pricingReply.parse(item),
    instalments: item.instalments ?? 1,
    includes: item.additionalNomenclatures.filter(({ active }) => active).map(({ name }) => name),
    tint,
    cover,
    detailPicture: await pictureFrom(source, detail.detailImage),
    shareCard: await downloads.media.shareCard(cover, tint),
    summary: detail.summary || excerpt(plainText(detail.description)) || item.name,
    descriptionHtml: safeHtml(detail.description),
    skills: detail.skills,
    benefits: detail.detailBenefits,
    program: detail.detailProgram,
    teachers: await Promise.all(
      detail.teachers.map(async ({ name, role, bio, photo }) => ({
        name,
        role,
        bio,
        photo: await pictureFrom(source, photo),
      })),
    ),
    trailer: detailVideo ? await downloads.video(cms.resolve(detailVideo)) : undefined,
    programFile: courseProgramFile && (await downloads.pdf(cms.resolve(courseProgramFile))),
  };
}
