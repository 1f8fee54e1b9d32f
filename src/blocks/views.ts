import { isRecord } from '#src/content/localise.ts';
import { blockMessages } from '#src/i18n/messages/blocks.ts';
import type { WholeSite } from '#src/views/site.ts';
import type { Block, BlockOf } from './declarations.ts';
import { countdownView } from './countdown/view.ts';
import { coursesView } from './courses/view.ts';
import { directionsView } from './directions/view.ts';
import { registrationView } from './event/view.ts';
import { formView } from './form/view.ts';
import { guaranteeView } from './guarantee/view.ts';
import { heroView } from './hero/view.ts';
import { latestView } from './latest/view.ts';
import { offerView } from './offer/view.ts';
import { paymentsView } from './payments/view.ts';
import { schoolView } from './school/view.ts';
import { stepsView } from './steps/view.ts';
import { teachersView } from './teachers/view.ts';
import { testimonialsView } from './testimonials/view.ts';
import type { BlockView, Frame, Host, Wishes } from './view.ts';

/** A block that is not here shows only its own fields. */
const VIEWS = {
  countdown: countdownView,
  courses: coursesView,
  directions: directionsView,
  event: registrationView,
  form: formView,
  guarantee: guaranteeView,
  hero: heroView,
  latest: latestView,
  offer: offerView,
  payments: paymentsView,
  school: schoolView,
  steps: stepsView,
  teachers: teachersView,
  testimonials: testimonialsView,
} satisfies { [Type in Block['type']]?: BlockView<Type> };

/** A picture further down is off the first screen, and would only hold up what is on it. */
const BLOCKS_ON_FIRST_SCREEN = 2;

/** What a block's Block.astro receives. */
export interface BlockProps<Type extends Block['type']> {
  block: Type extends keyof typeof VIEWS ? NonNullable<ReturnType<(typeof VIEWS)[Type]>> : BlockOf<Type>;
  frame: Frame;
}

export interface ShownBlock {
  block: Wishes;
  frame: Frame;
}

function hasPicture(data: unknown): boolean {
  if (Array.isArray(data)) return data.some(hasPicture);
  return isRecord(data) && (('file' in data && 'width' in data) || Object.values(data).some(hasPicture));
}

export function blockViews(site: WholeSite, blocks: (Block | null)[], host: Host): ShownBlock[] {
  const shown = blocks.flatMap((stored, index) => {
    const view = stored && (Reflect.get(VIEWS, stored.type) as BlockView<Block['type']> | undefined);
    const block: Wishes | null | undefined = view && stored ? view(stored, site, host) : stored;
    return block ? { block, index } : [];
  });
  const first = (type: Block['type']): unknown => shown.find(({ block }) => block.type === type);
  const isCoursePage = host.courseId !== undefined;
  const [form, title] = [!isCoursePage && first('form'), host.needsTitle && first('hero')];
  const pictured = !isCoursePage && shown.slice(0, BLOCKS_ON_FIRST_SCREEN).find(hasPicture);
  const target = shown.find(({ block }) => block.call);
  const targetId =
    target && (target.block.anchor ?? (target === form ? undefined : `block-${target.index + 1}`));
  const label = target?.block.call ?? blockMessages(site.locale).toForm;
  const call = target || isCoursePage ? { label, href: `#${targetId ?? 'lead'}` } : undefined;

  return shown.map((each) => {
    const { block, index } = each;
    const { type, background, when, anchor } = block;
    const roles = { isTitle: each === title, isFirstForm: each === form, hasPriority: each === pictured };
    const id = each === target ? targetId : anchor;
    return {
      block,
      frame: {
        type,
        background,
        when,
        index,
        id,
        ...roles,
        call,
        formHref: form || isCoursePage ? '#lead' : undefined,
      },
    };
  });
}
