import { marked } from 'marked';
import { allOrProblems, Problem } from '#src/content-files/problems.ts';
import { LOCALES } from '#src/domain/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type {
  DetailReply,
  DirectionReply,
  ShowcaseReply,
  TestimonialReply,
  TopicReply,
} from '#src/snapshot/cms/replies.ts';
import {
  courseFacts,
  courseFile,
  courseTextFile,
  directionsFile,
  teachersFile,
  testimonialsFile,
  topicsFile,
} from './catalogue-files.ts';
import { detailOf, imageReply, showcaseOf, type CourseFiles } from './course-replies.ts';
import type { ContentReader } from './reader.ts';
import { References } from './references.ts';

export interface CatalogueItem {
  /** The course's folder name, by which other files refer to it. */
  key: string;
  sort: number;
  showcase: ShowcaseReply;
  detail: DetailReply;
}

export interface Catalogue {
  items: CatalogueItem[];
  /** Every course folder. One that this country does not offer has no items. */
  itemsByKey: Record<string, CatalogueItem[]>;
  directionsByKey: Record<string, DirectionReply>;
  teachersByKey: Record<string, DetailReply['teachers'][number]>;
  topics: (TopicReply & { sort: number })[];
  testimonials: (TestimonialReply & { showOnMain: boolean })[];
}

export function mapValues<From, To>(
  entries: Record<string, From>,
  convert: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(entries).map(([key, value]) => [key, convert(value, key)]));
}

/** A folder with no text in the country's language is not offered there, and gives an empty list. */
export function hasTextFor(reader: ContentReader, folder: string, settings: CountrySettings): boolean {
  const texts = reader.folder.names(folder).filter((name) => /^(pt|es)([-_ ]?[a-z]{2})?\.md/i.test(name));
  const languages = LOCALES.filter((locale) => texts.includes(`${locale}.md`));
  const misnamed = texts.find((name) => !languages.some((locale) => name.startsWith(`${locale}.md`)));
  if (misnamed) {
    throw new Problem(`${reader.folder.shown(`${folder}/${misnamed}`)}: must be named pt-br.md or es-mx.md`);
  }
  if (!languages.length) {
    throw new Problem(`${reader.folder.shown(folder)}: needs pt-br.md, es-mx.md or both`);
  }
  return languages.includes(settings.locale);
}

async function readCourses(
  reader: ContentReader,
  settings: CountrySettings,
): Promise<Record<string, CourseFiles[]>> {
  const factFields = courseFacts(settings.currency);
  const readCourse = async (own: ContentReader, folder: string): Promise<CourseFiles[]> => {
    if (!hasTextFor(own, folder, settings)) return [];
    const [facts, words] = await allOrProblems([
      own.read(`${folder}/course.yaml`, (fields) => courseFile(fields, settings.currency, factFields)),
      own.read(`${folder}/${settings.locale}.md`, () => courseTextFile),
    ]);
    return [{ ...facts, ...words }];
  };
  const courses = reader.folder.subfolders('courses').map(async (key): Promise<[string, CourseFiles[]]> => {
    const folder = `courses/${key}`;
    return [key, await reader.unlessUnchanged(folder, settings.currency, (own) => readCourse(own, folder))];
  });
  return Object.fromEntries(await allOrProblems(courses));
}

export async function readCatalogue(reader: ContentReader, settings: CountrySettings): Promise<Catalogue> {
  const [directions, topics, teachers, testimonials, courses] = await allOrProblems([
    reader.read('directions.yaml', directionsFile),
    reader.readIfPresent('topics.yaml', topicsFile),
    reader.readIfPresent('teachers.yaml', teachersFile),
    reader.readIfPresent('testimonials.yaml', testimonialsFile),
    readCourses(reader, settings),
  ]);
  const references = new References();
  const at = (file: string, field: string): string => `${reader.folder.shown(file)}: ${field}`;

  const directionsByKey = mapValues(directions, ({ image, seoText, ...direction }) => ({
    ...direction,
    title: direction.name,
    image: imageReply(image),
    seoText: marked.parse(seoText, { async: false }),
  }));
  const teachersByKey = mapValues(teachers, (teacher) => ({ ...teacher, photo: imageReply(teacher.photo) }));

  const itemsByKey = mapValues(courses, (offered, key) =>
    offered.flatMap((course): CatalogueItem[] => {
      const named = <Entry>(
        field: string,
        keys: string[],
        entries: Record<string, Entry>,
        source: string,
      ): Entry[] => references.resolve(at(`courses/${key}/course.yaml`, field), keys, entries, source);
      const included = named('includes', course.includes, courses, 'courses/').flat();
      const related = {
        teachers: named('teachers', course.teachers, teachersByKey, 'teachers.yaml'),
        topics: named('topics', course.topics, topics, 'topics.yaml'),
      };
      return named('direction', [course.direction], directions, 'directions.yaml').map(
        ({ id, name, slug }) => ({
          key,
          sort: course.sort,
          showcase: showcaseOf(course, included, settings.locale),
          detail: detailOf(course, { ...related, direction: { id, name, slug } }),
        }),
      );
    }),
  );
  const items = Object.values(itemsByKey).flat();

  references.requireUnique(
    items.map(({ key, showcase }) => [at(`courses/${key}/course.yaml`, 'id'), showcase.id]),
  );
  references.requireUnique(
    items.map(({ key, showcase }) => [at(`courses/${key}/${settings.locale}.md`, 'slug'), showcase.slug]),
  );
  for (const [name, entries] of Object.entries({ directions, topics, teachers, testimonials })) {
    const listed = Object.entries<{ id: number; slug?: string }>(entries);
    for (const field of ['id', 'slug'] as const) {
      references.requireUnique(
        listed.map(([key, entry]) => [at(`${name}.yaml`, `${key}.${field}`), entry[field] ?? key]),
      );
    }
  }
  references.throwProblems();

  return {
    items: items.sort((a, b) => a.sort - b.sort || a.showcase.id - b.showcase.id),
    itemsByKey,
    directionsByKey,
    teachersByKey,
    topics: Object.values(topics),
    testimonials: Object.values(testimonials).map(({ image, ...testimonial }) => ({
      ...testimonial,
      images: { showcaseImage: imageReply(image) },
    })),
  };
}
