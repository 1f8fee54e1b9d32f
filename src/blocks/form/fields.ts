import { omissible, passage } from '#src/content/collections/sections.ts';
import { off } from '#src/content/collections/shared.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { field, optional } from '#src/content/fields/field.ts';
import { group } from '#src/content/fields/groups.ts';
import { background, buttonLabel, courseId, heading, image, points } from '../fields.ts';

export const form = blockType({
  en: 'The lead form. What it leaves unsaid comes from `pages/lead.yaml`.',
  pt: ['Formulário', 'Pede nome, e-mail e telefone. Os contatos chegam em Leads.'],
  es: ['Formulario', 'Pide nombre, e-mail y teléfono. Los contactos llegan a Leads.'],
  fields: {
    ...heading,
    points,
    image,
    action: omissible(buttonLabel),
    asksCompany: field(off, {
      en: 'Adds an optional field for a company.',
      pt: ['Pedir a empresa', 'Um campo opcional.'],
      es: ['Pedir la empresa', 'Un campo opcional.'],
    }),
    asksComment: field(off, {
      en: 'Adds an optional field for a message.',
      pt: ['Pedir uma mensagem', 'Um campo opcional, de texto livre.'],
      es: ['Pedir un mensaje', 'Un campo opcional, de texto libre.'],
    }),
    background: background('soft'),
    courseId: field(omissible(courseId), {
      isAdvanced: true,
      en: 'The `id` of the course that its leads ask about.',
      pt: ['Curso de interesse', 'Fica registrado em cada contato.'],
      es: ['Curso de interés', 'Queda registrado en cada contacto.'],
    }),
    success: field(optional(group(passage)), {
      isAdvanced: true,
      en: 'What the sender reads, on a page with no `thanks`.',
      pt: ['Confirmação', 'Aparece depois do envio, se a página não tiver agradecimento próprio.'],
      es: ['Confirmación', 'Aparece después del envío, si la página no tiene agradecimiento propio.'],
    }),
  },
});
