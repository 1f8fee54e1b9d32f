import { personName, photo } from '#src/content/collections/people.ts';
import { optionalTitle } from '#src/content/collections/sections.ts';
import { anyText } from '#src/content/collections/shared.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { field } from '#src/content/fields/field.ts';
import { anyNumberOf, group } from '#src/content/fields/groups.ts';
import { longText } from '#src/content/fields/plain.ts';
import { byId, several } from '#src/content/fields/references.ts';
import { background } from '../fields.ts';

const quotation = group({
  quote: field(longText, {
    inFile: 'text',
    en: 'Their words.',
    pt: ['Depoimento', 'As palavras da pessoa, sem aspas.'],
    es: ['Testimonio', 'Las palabras de la persona, sin comillas.'],
  }),
  name: personName,
  subtitle: field(anyText, {
    inFile: 'role',
    en: 'Who they are.',
    pt: ['Apresentação', 'Quem é a pessoa.'],
    es: ['Presentación', 'Quién es la persona.'],
  }),
  photo,
});

export const testimonials = blockType({
  en: 'What students say. One alone is a large quotation. With none chosen or written, it shows the featured ones.',
  pt: ['Depoimentos', 'O que dizem os alunos. Um só aparece como citação grande.'],
  es: ['Testimonios', 'Lo que dicen los estudiantes. Uno solo aparece como una cita grande.'],
  fields: {
    title: optionalTitle,
    testimonialIds: field(several(byId('testimonials')), {
      inFile: 'testimonials',
      en: "From the school's.",
      pt: ['Depoimentos da escola', 'Sem nenhum escolhido nem escrito, aparecem os destacados.'],
      es: ['Testimonios de la escuela', 'Si no eliges ni escribes ninguno, aparecen los destacados.'],
    }),
    items: field(anyNumberOf(quotation), {
      en: 'For this page alone.',
      pt: ['Depoimentos só desta página', 'Aparecem depois dos escolhidos.'],
      es: ['Testimonios solo de esta página', 'Aparecen después de los elegidos.'],
    }),
    background: background(),
  },
});
