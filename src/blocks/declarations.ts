import { blocksOf, type StoredBlock } from '#src/content/fields/blocks.ts';
import { field, withDefault } from '#src/content/fields/field.ts';
import { faq } from './faq/fields.ts';
import { form } from './form/fields.ts';
import { hero } from './hero/fields.ts';
import { richText } from './richText/fields.ts';

/** By their folders' names, in the order in which the editor offers them. */
const BLOCK_TYPES = { hero, richText, faq, form };

export type Block = StoredBlock<typeof BLOCK_TYPES>;
export type BlockOf<Type extends Block['type']> = Extract<Block, { type: Type }>;

export const blocks = field(blocksOf(BLOCK_TYPES), {
  en: 'What it shows, from top to bottom.',
  pt: ['Blocos', 'As partes da página, de cima para baixo.'],
  es: ['Bloques', 'Las partes de la página, de arriba abajo.'],
});

export const optionalBlocks = field(withDefault(blocks, []), { en: blocks.en, pt: blocks.pt, es: blocks.es });
