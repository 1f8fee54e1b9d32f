/** What a new block and a ready-made page start with, as they would be typed. */
import type { Block } from '#src/blocks/declarations.ts';
import type { ReadyPage } from '#src/contracts/content.ts';
import { LOCALES, type Locale } from '#src/domain/countries.ts';
import { isExample } from '#src/domain/outline.ts';
import type { TypedGroup } from '#src/domain/versions.ts';
import { starterMessages } from '#src/i18n/messages/starters.ts';

const EXAMPLES = LOCALES.flatMap((locale) => Object.values(starterMessages(locale))).filter(isExample);

/** Only ours: a school may well write "[AO VIVO]". A rich text escapes its brackets. */
export function holdsExample(text: string): boolean {
  return EXAMPLES.some((example) => text.replaceAll('\\', '').includes(example));
}

/** A type that is not here shows the school's own content, or waits for a choice. */
export function starterBlock(type: string, locale: Locale): TypedGroup {
  const t = starterMessages(locale);
  const items = [t.firstItem, t.secondItem, t.thirdItem].map((title) => ({ title, text: t.itemText }));
  const invitation = { title: t.anyTitle, text: t.anyText, action: t.anyButton };
  const starters: Partial<Record<Block['type'], TypedGroup>> = {
    hero: { title: t.anyTitle, text: t.promise },
    richText: { title: t.anyTitle, text: t.anyText },
    picture: { title: t.anyTitle, text: t.anyText },
    features: { title: t.benefits, items },
    figures: { title: t.inFigures, items: items.map(() => ({ figure: t.anyFigure, text: t.figureText })) },
    steps: { title: t.howItWorks, items },
    testimonials: { title: t.studentsSay, items: [{ text: t.quotation, name: t.quoted }] },
    teachers: { featured: 'true' },
    logos: { title: t.partners, items: [{ name: t.company }] },
    jobBoard: { board: invitation, withoutBoard: invitation },
    faq: { title: t.questions, items: [{ title: t.question, text: t.answer }] },
  };
  return { type, ...starters[type as Block['type']] };
}

export interface PageStart {
  start: ReadyPage;
  name: string;
  /** Their ids. Without one, the block that needs it waits for it. */
  course?: string | undefined;
  event?: string | undefined;
}

/** Prices, dates, teachers and testimonials come from the school's content, and none is made up. */
export function readyPage({ start, name, course, event }: PageStart, locale: Locale): TypedGroup {
  const t = starterMessages(locale);
  const block = (type: Block['type'], own?: TypedGroup): TypedGroup => ({
    ...starterBlock(type, locale),
    ...own,
  });
  const hero = (own: TypedGroup): TypedGroup => block('hero', { title: name, ...own });
  const doubts = block('form', { title: t.doubts, text: t.doubtsText });
  const ofCourse = [
    { type: 'steps', course },
    { type: 'teachers', course },
  ];
  const pages: Record<ReadyPage, TypedGroup> = {
    launch: {
      hideMenu: 'true',
      blocks: [
        hero({ label: t.launchLabel, background: 'brand' }),
        block('features'),
        ...(course ? ofCourse : []),
        { type: 'testimonials', title: t.studentsSay },
        block('offer', { course }),
        block('faq'),
        doubts,
      ],
    },
    webinar: {
      hideMenu: 'true',
      blocks: [
        hero({ label: t.webinarLabel, background: 'dark' }),
        block('features', { title: t.youWillLearn }),
        ...(event ? [block('countdown', { event })] : []),
        block('event', { event }),
      ],
    },
    guide: {
      hideMenu: 'true',
      blocks: [
        hero({ label: t.guideLabel, background: 'brand' }),
        block('features', { title: t.inTheGuide }),
        block('form', { title: t.getGuide, action: t.wantGuide, download: { title: name } }),
      ],
    },
    about: {
      blocks: [
        hero({ background: 'soft', button: { label: t.seeCourses, link: '/cursos' } }),
        block('richText', { title: t.ourStory, text: t.story, layout: 'beside' }),
        block('features', { title: t.ourValues, look: 'tinted' }),
        block('teachers'),
        block('school'),
        doubts,
      ],
    },
    blank: { blocks: [{ type: 'hero', title: name }] },
  };
  return { title: name, ...pages[start] };
}
