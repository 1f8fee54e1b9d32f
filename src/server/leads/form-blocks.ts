/** Finds the form block that a lead came from, in the live release. */
import type { Block, BlockOf } from '#src/blocks/declarations.ts';
import { promisesFile, termsOf } from '#src/content/form-terms.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import { COURSE_BLOCK_FORM } from '#src/contracts/lead-forms.ts';
import { VERSION_FIELD, type Question } from '#src/contracts/questions.ts';
import type { Locale } from '#src/domain/countries.ts';
import { memo } from '#src/domain/memo.ts';
import { formOf, pageUrl } from '#src/routing/block-pages.ts';
import { variantsOfPage } from '#src/routing/tested-pages.ts';
import { urlBuilder } from '#src/routing/urls.ts';

export type Download = NonNullable<BlockOf<'form'>['download']>;

interface FormBlock extends ReturnType<typeof termsOf> {
  form: string;
  /** Of the page that shows it. */
  path: string;
  courseId: number | undefined;
  download: Download | undefined;
}

const knownForms = memo<FormBlock[]>();

function formBlocksOf(snapshot: Snapshot, locale: Locale): FormBlock[] {
  const { pages, courses } = snapshot;
  const url = urlBuilder(locale);
  const formsIn = (blocks: (Block | null)[], form: string, path: string, courseId?: number): FormBlock[] =>
    blocks
      .filter((block) => block?.type === 'form')
      .map((block) => ({
        ...termsOf(block, locale),
        form,
        path,
        courseId: block.courseId ?? courseId,
        download: block.download,
      }));
  return [
    ...pages.flatMap((page) => [
      ...[page, ...variantsOfPage(snapshot, page)].flatMap(({ blocks }) =>
        formsIn(blocks, formOf(page), pageUrl(url, page)),
      ),
      ...(page.thanks
        ? formsIn(page.thanks.blocks, formOf(page), url('page-thankyou', { path: page.slug }))
        : []),
    ]),
    ...courses.flatMap((course) =>
      formsIn(course.blocks, COURSE_BLOCK_FORM, url('course', course), course.id),
    ),
  ];
}

export interface SentBlock {
  /** Set while the form is as its sender saw it. Only then can an answer be missing or wrong. */
  unchanged: FormBlock | undefined;
  /** Those that it may have answered. */
  questions: Question[];
  download: Download | undefined;
}

/** Undefined for any other form. The page may have changed or gone since it was opened. */
export function sentBlock(
  sent: Record<string, string>,
  live: Snapshot | undefined,
  locale: Locale,
): SentBlock | undefined {
  const version = sent[VERSION_FIELD];
  if (version === undefined) return undefined;
  const all = live ? knownForms(live, locale, () => formBlocksOf(live, locale)) : [];
  const ofPage = all.filter(
    ({ form, courseId }) =>
      form === sent.form && (form !== COURSE_BLOCK_FORM || String(courseId) === sent.course_id),
  );
  const unchanged = ofPage.find((block) => block.version === version);
  if (unchanged) return { unchanged, questions: unchanged.questions, download: unchanged.download };
  return {
    unchanged,
    questions: ofPage.flatMap(({ questions }) => questions),
    download: promisesFile(version) ? ofPage.find(({ download }) => download)?.download : undefined,
  };
}
