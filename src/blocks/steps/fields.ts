import { items, omissible, title } from '#src/content/collections/sections.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { field, refusal } from '#src/content/fields/field.ts';
import { anyNumberOf, group } from '#src/content/fields/groups.ts';
import { inlineText } from '#src/content/fields/rich-text.ts';
import { background, courseId, heading, label } from '../fields.ts';

const oneStep = group({
  title: { ...title, ...inlineText },
  text: heading.text,
  label: { ...label, en: 'Such as a year or a week.' },
});

export const steps = blockType({
  en: "Numbered steps, a timeline, or a course's programme.",
  pt: ['Passo a passo', 'Etapas numeradas, uma linha do tempo ou o programa de um curso.'],
  es: ['Paso a paso', 'Etapas numeradas, una línea de tiempo o el temario de un curso.'],
  fields: {
    ...heading,
    items: { ...items(oneStep), ...anyNumberOf(oneStep) },
    courseId: field(omissible(courseId), {
      en: "A course's `id`, whose modules take the place of `items`.",
      pt: ['Programa do curso', 'Mostra os módulos deste curso no lugar dos itens.'],
      es: ['Temario del curso', 'Muestra los módulos de este curso en lugar de los elementos.'],
    }),
    background: background(),
  },
  check(block, place) {
    if (!block.items?.length && block.courseId === undefined)
      throw refusal(place, 'needsItemsOrCourse', 'items');
  },
});
