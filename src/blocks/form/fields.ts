import { omissible, passage } from '#src/content/collections/sections.ts';
import { off } from '#src/content/collections/shared.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { checked, field, optional, refusal } from '#src/content/fields/field.ts';
import { anyNumberOf, group } from '#src/content/fields/groups.ts';
import { pdf } from '#src/content/fields/media.ts';
import { longText, sharedText, text } from '#src/content/fields/plain.ts';
import { MAX_OPTIONS, MAX_QUESTIONS, type Question } from '#src/contracts/questions.ts';
import { background, buttonLabel, choice, courseId, heading, image, points } from '../fields.ts';

const KINDS: Record<Question['kind'], [pt: string, es: string]> = {
  shortText: ['Texto curto', 'Texto corto'],
  longText: ['Texto longo', 'Texto largo'],
  oneChoice: ['Uma opção', 'Una opción'],
  severalChoices: ['Várias opções', 'Varias opciones'],
  yesNo: ['Sim ou não', 'Sí o no'],
};

const questionFields = group({
  label: field(text, {
    en: 'As the form asks it. It also heads its column in the export.',
    pt: ['Pergunta', 'Também é o título da coluna na planilha de leads.'],
    es: ['Pregunta', 'También es el título de la columna en la hoja de leads.'],
  }),
  kind: choice(KINDS, 'shortText', {
    inFile: 'answer',
    en: 'How it is answered.',
    pt: ['Tipo de resposta', 'Escolher uma opção é mais rápido do que digitar.'],
    es: ['Tipo de respuesta', 'Elegir una opción es más rápido que escribir.'],
  }),
  options: field(anyNumberOf(text, MAX_OPTIONS), {
    en: 'For `oneChoice` and `severalChoices`.',
    pt: ['Opções', 'Só para os tipos "Uma opção" e "Várias opções".'],
    es: ['Opciones', 'Solo para los tipos "Una opción" y "Varias opciones".'],
  }),
  isRequired: field(off, {
    inFile: 'required',
    en: 'The form is not sent without an answer.',
    pt: ['Obrigatória', 'O formulário não é enviado sem a resposta.'],
    es: ['Obligatoria', 'El formulario no se envía sin la respuesta.'],
  }),
  crmName: field(optional(sharedText), {
    isAdvanced: true,
    en: 'With `city`, the CRM gets `answer_city` in any language and under any wording. Made from the label by default.',
    pt: ['Nome no CRM', 'Com "cidade", o CRM recebe o campo answer_cidade, mesmo que a pergunta mude.'],
    es: [
      'Nombre en el CRM',
      'Con "ciudad", el CRM recibe el campo answer_ciudad, aunque cambie la pregunta.',
    ],
  }),
});

const question = checked(questionFields, ({ kind, options = [] }, place) => {
  if (place.mayBeUnfinished) return;
  const hasOptions = kind === 'oneChoice' || kind === 'severalChoices';
  if (hasOptions && new Set(options).size < 2) throw refusal(place, ['tooFewItems', 2], 'options');
  if (!hasOptions && options.length) throw refusal(place, 'optionsWithoutChoice', 'answer');
});

const download = group({
  title: field(text, {
    en: "What it is called, and the mail's subject.",
    pt: ['Nome do material', 'É também o assunto do e-mail.'],
    es: ['Nombre del material', 'También es el asunto del e-mail.'],
  }),
  file: field(
    { ...pdf, variesBy: 'language' },
    {
      en: 'Only the mail has its address.',
      pt: ['Arquivo em PDF', 'Só o e-mail tem o link: ele não aparece na página.'],
      es: ['Archivo en PDF', 'Solo el e-mail tiene el enlace: no aparece en la página.'],
    },
  ),
  text: field(optional(longText), {
    en: "The mail's words above the button.",
    pt: ['Mensagem do e-mail', 'Uma ou duas frases antes do botão de baixar.'],
    es: ['Mensaje del e-mail', 'Una o dos frases antes del botón de descarga.'],
  }),
});

export const form = blockType({
  en: 'The lead form. What it leaves unsaid comes from `pages/lead.yaml`.',
  pt: ['Formulário', 'Pede nome, e-mail e telefone. Os contatos chegam em Leads.'],
  es: ['Formulario', 'Pide nombre, e-mail y teléfono. Los contactos llegan a Leads.'],
  fields: {
    ...heading,
    points,
    image,
    action: omissible(buttonLabel),
    questions: field(anyNumberOf(question, MAX_QUESTIONS), {
      en: 'Asked after the name, e-mail and phone.',
      pt: ['Perguntas', 'Vêm depois do nome, do e-mail e do telefone. Quanto menos, mais gente responde.'],
      es: ['Preguntas', 'Van después del nombre, el e-mail y el teléfono. Con menos, responde más gente.'],
    }),
    download: field(optional(download), {
      en: 'A file whose link is mailed to whoever sends the form.',
      pt: [
        'Material por e-mail',
        'Quem envia o formulário recebe o link de um PDF, como um guia ou um e-book.',
      ],
      es: [
        'Material por e-mail',
        'Quien envía el formulario recibe el enlace de un PDF, como una guía o un e-book.',
      ],
    }),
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
      en: "The `id` of the course that its leads ask about. On a course's page, that course by default.",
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
