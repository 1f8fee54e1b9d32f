/** Maps an outside CMS's catalogue into the entries that the content files give. */
import { crc32 } from 'node:zlib';
import pMap from 'p-map';
import { z } from 'zod';
import { DEFAULT_TINT } from '#src/brand/palette.ts';
import type { ValuesIn } from '../../collection.ts';
import type { LISTS } from '../../collections/index.ts';
import type { teachers } from '../../collections/people.ts';
import type { PostValues } from '../../collections/post.ts';
import type { Country } from '../../country.ts';
import type { Entries } from '../../fields/field.ts';
import { colour, slug } from '../../fields/typed.ts';
import { dateField } from '../../fields/typed-date.ts';
import { Problem } from '../../problems.ts';
import { excerpt, plainText } from '../../rich-text/plain-text.ts';
import { knownKeys, list, name, optional, shareImages, words } from '../entries.ts';
import { CONCURRENCY, POSTS_CALL, unlessMissing, type CmsClient } from './client.ts';
import { pullEvents } from './events.ts';
import * as replies from './replies.ts';
import { giftsOf, pullBanners, pullSales } from './sales.ts';

type Values<Name extends keyof typeof LISTS> = ValuesIn<(typeof LISTS)[Name]>;
type Teacher = ValuesIn<typeof teachers>;

const MAX_TESTIMONIALS = 20;

async function pullDirections(cms: CmsClient): Promise<Entries<Values<'directions'>>> {
  const listed = await cms.all('/public/v2/directions/', replies.directionReply);
  const directions = listed.map((reply) => ({
    ...reply,
    seoHtml: reply.seoText,
    tint: reply.backgroundColor,
    emblem: reply.image?.url,
  }));
  return cms.entries('direction', directions);
}

async function pullTopics(cms: CmsClient): Promise<Entries<Values<'topics'>>> {
  const listed = await cms.all('/public/v2/topics', replies.topicReply, [['sortBySortAndName', true]]);
  const topics = listed.map((topic, sort) => ({ ...topic, sort }));
  return cms.entries('topic', topics);
}

async function pullCourses(
  cms: CmsClient,
  topics: Entries<unknown>,
  teacherKey: (teacher: replies.TeacherReply) => string,
): Promise<Entries<Values<'courses'>>> {
  const types = Object.values(replies.SHOWCASE_TYPES).map((type): [string, number] => ['types[]', type]);
  const showcase = await cms.all('/public/v2/showcase', replies.showcaseReply, types);

  const pullCourse = async (item: replies.ShowcaseReply, sort: number): Promise<Values<'courses'>> => {
    const detail = await cms.one('/public/v2/get-nomenclature-detail/', replies.detailReply, [
      ['id', item.id],
    ]);
    if (detail.id !== item.id)
      throw new Problem(`course ${item.id}: id: its detail came with id ${detail.id}`);
    return {
      ...item,
      ...{ discount: undefined, salePrice: undefined, ...replies.plainPrices(item) },
      sort,
      type: item.type === replies.SHOWCASE_TYPES.profession ? 'profession' : 'course',
      months: item.duration,
      free: item.free || (item.basePrice === 0 && !item.comingSoon),
      includes: giftsOf(item),
      tint: item.backgroundColor ?? DEFAULT_TINT,
      cover: item.images.showcaseImage.url,
      directionId: String(detail.direction.id),
      topicIds: knownKeys(detail.topics, topics),
      teachers: detail.teachers.map(teacherKey),
      detailPicture: detail.detailImage?.url,
      summary: detail.summary || excerpt(plainText(detail.description)),
      descriptionHtml: detail.description,
      skills: detail.skills,
      classes: detail.classes,
      benefits: detail.detailBenefits,
      program: detail.detailProgram,
      trailer: detail.detailVideo,
      programFile: detail.courseProgramFile,
    };
  };
  return cms.entries('course', await pMap(showcase, pullCourse, { concurrency: CONCURRENCY }));
}

async function pullTestimonials(cms: CmsClient): Promise<Entries<Values<'testimonials'>>> {
  const listed = await cms.all('/public/v2/testimonials/', replies.testimonialReply, [['showOnMain', true]]);
  const testimonials = listed.slice(0, MAX_TESTIMONIALS).map((reply) => ({
    ...reply,
    name: reply.title,
    quote: plainText(reply.description),
    photo: reply.images?.showcaseImage?.url,
    showOnMain: true,
  }));
  return cms.entries('testimonial', testimonials);
}

/** A CMS says that there is no branding with null, or with a 404. */
async function pullBrandings(cms: CmsClient): Promise<Entries<Values<'brandings'>>> {
  const reply = await unlessMissing(
    cms.one('/public/v2/current-courses-branding', optional(replies.brandingReply)),
  );
  return cms.entries('branding', reply ? [{ ...reply, picture: reply.image?.url, active: true }] : []);
}

/** By collection. The posts are asked for apart, since their failure stops nothing else. */
export async function pullCms(cms: CmsClient, country: Country): Promise<Record<string, Entries<unknown>>> {
  // A CMS has no list of teachers, and may give one person another role in each course.
  const met = new Map<string, Teacher>();
  const teacherKey = (teacher: replies.TeacherReply): string => {
    const key = JSON.stringify(teacher);
    met.set(key, { ...teacher, photo: teacher.photo?.url });
    return key;
  };

  const directions = await pullDirections(cms);
  const topics = await pullTopics(cms);
  const courses = await pullCourses(cms, topics, teacherKey);
  const sales = await pullSales(cms, country, courses);
  const events = country.withWebinars && (await pullEvents(cms, { directions, courses, sales }, teacherKey));
  return {
    ...{ directions, topics, courses, sales },
    ...(events && { events }),
    ...(country.saleBanner && { banners: await pullBanners(cms) }),
    testimonials: await pullTestimonials(cms),
    brandings: await pullBrandings(cms),
    teachers: {
      source: "the CMS's teachers",
      mayRepeat: true,
      byKey: new Map([...met].map(([key, teacher]) => [key, cms.entry(`teacher ${teacher.id}`, teacher)])),
    },
  };
}

export async function cmsPosts(
  cms: CmsClient,
  { timeZone }: Country,
  { directions, courses }: Record<string, Entries<unknown>>,
): Promise<Entries<PostValues>> {
  const ids = list(z.object({ id: z.int() }).transform(({ id }) => id));
  const postReply = z
    .object({
      id: optional(z.int()),
      slug,
      created: dateField({ timeZone }),
      modified: optional(dateField({ timeZone })),
      author: optional(name),
      og_title: name,
      og_description: words,
      og_image: shareImages,
      backgroundColor: optional(colour),
      content: words,
      directions: ids,
      courses: ids,
    })
    .transform((reply): PostValues => ({
      ...reply,
      id: reply.id ?? crc32(reply.slug),
      title: reply.og_title,
      description: reply.og_description || excerpt(plainText(reply.content)) || reply.og_title,
      tint: reply.backgroundColor,
      directionIds: knownKeys(reply.directions, directions),
      courseIds: knownKeys(reply.courses, courses),
      html: reply.content,
      covers: reply.og_image.flatMap(({ url }) => url ?? []),
    }));
  return cms.entries('post', await cms.all(POSTS_CALL, postReply));
}
