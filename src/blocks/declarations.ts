import { blocksOf, type StoredBlock } from '#src/content/fields/blocks.ts';
import { field, withDefault } from '#src/content/fields/field.ts';
import { countdown } from './countdown/fields.ts';
import { courses } from './courses/fields.ts';
import { directions } from './directions/fields.ts';
import { event } from './event/fields.ts';
import { faq } from './faq/fields.ts';
import { features } from './features/fields.ts';
import { figures } from './figures/fields.ts';
import { form } from './form/fields.ts';
import { gallery } from './gallery/fields.ts';
import { guarantee } from './guarantee/fields.ts';
import { hero } from './hero/fields.ts';
import { jobBoard } from './jobBoard/fields.ts';
import { latest } from './latest/fields.ts';
import { logos } from './logos/fields.ts';
import { offer, offerOnCourse } from './offer/fields.ts';
import { payments } from './payments/fields.ts';
import { picture } from './picture/fields.ts';
import { richText } from './richText/fields.ts';
import { school } from './school/fields.ts';
import { steps } from './steps/fields.ts';
import { teachers } from './teachers/fields.ts';
import { testimonials } from './testimonials/fields.ts';
import { video } from './video/fields.ts';

/** By their folders' names, in the order in which the editor offers them. */
const BLOCK_TYPES = {
  hero,
  richText,
  picture,
  features,
  figures,
  steps,
  gallery,
  video,
  testimonials,
  teachers,
  logos,
  faq,
  courses,
  offer,
  countdown,
  event,
  form,
  directions,
  latest,
  guarantee,
  school,
  payments,
  jobBoard,
};

const COURSE_BLOCK_TYPES = { ...BLOCK_TYPES, offer: offerOnCourse };

export type Block = StoredBlock<typeof COURSE_BLOCK_TYPES>;
export type BlockOf<Type extends Block['type']> = Extract<Block, { type: Type }>;

export const blocks = field(blocksOf(BLOCK_TYPES), {
  en: 'What it shows, from top to bottom.',
  pt: ['Blocos', 'As partes da página, de cima para baixo.'],
  es: ['Bloques', 'Las partes de la página, de arriba abajo.'],
});

export const optionalBlocks = field(withDefault(blocks, []), { en: blocks.en, pt: blocks.pt, es: blocks.es });

export const courseBlocks = withDefault(blocksOf(COURSE_BLOCK_TYPES), []);
