import { items, text, title } from '#src/content/collections/sections.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { field } from '#src/content/fields/field.ts';
import { group } from '#src/content/fields/groups.ts';
import { background, heading } from '../fields.ts';

const question = group({
  title: field(title, {
    en: 'The question.',
    pt: ['Pergunta', 'Do jeito que um aluno perguntaria.'],
    es: ['Pregunta', 'Como la haría un estudiante.'],
  }),
  text: field(text, {
    en: 'The answer.',
    pt: ['Resposta', 'Comece pelo sim ou pelo não.'],
    es: ['Respuesta', 'Empieza por el sí o el no.'],
  }),
});

export const faq = blockType({
  en: 'Questions that open to their answers. Search engines get them as structured data.',
  pt: ['Perguntas frequentes', 'As dúvidas de quem ainda não se decidiu, com as respostas.'],
  es: ['Preguntas frecuentes', 'Las dudas de quien aún no se decide, con sus respuestas.'],
  fields: { ...heading, items: items(question), background: background() },
});
