/** Where a school's CRM and marketing tool hear of leads, and how they know each form. */
import { z } from 'zod';
import { formNames } from '#src/i18n/messages/office-lead-words.ts';
import { field, inside, optional, type Fields, type Kind } from '../fields/field.ts';
import { optionalGroup } from '../fields/groups.ts';
import * as kinds from '../fields/plain.ts';
import { address } from '../fields/technical.ts';
import { eachOrProblems } from '../problems.ts';

const [formsInPortuguese, formsInSpanish] = [formNames('pt-br'), formNames('es-mx')];
const sourceId = kinds.wholeNumber();
const forms: Fields = {
  ...Object.fromEntries(
    Object.entries(formsInPortuguese).map(([name, label]) => [
      name,
      field(optional(sourceId), {
        en: 'A form.',
        pt: [label, ''],
        es: [formsInSpanish[name as keyof typeof formsInSpanish], ''],
      }),
    ]),
  ),
  webinar: field(optional(sourceId), {
    en: 'A registration.',
    pt: ['Inscrição em evento', ''],
    es: ['Registro a un evento', ''],
  }),
};

/** The editor offers the site's own forms. A file may also name those of the school's other pages. */
const sourceIds: Kind<Record<string, number>> = {
  ...optionalGroup(forms),
  parse: (value = {}, place) =>
    Object.fromEntries(
      eachOrProblems(Object.entries(kinds.parseWith(z.looseObject({}), value, place)), ([name, id]) => [
        name,
        sourceId.parse(id, inside(place, name)),
      ]),
    ),
  resolve: (ids) => ids,
  stored: z.record(z.string(), z.int()),
};

const endpoints = optionalGroup({
  lead: field(address, {
    en: 'Every lead whose own endpoint is not set.',
    pt: ['Todos os formulários', 'Recebe tudo o que não tiver um endereço próprio abaixo.'],
    es: ['Todos los formularios', 'Recibe todo lo que no tenga su propia dirección abajo.'],
  }),
  courseQueue: field(address, {
    en: 'Leads from a course’s page and its waiting list.',
    pt: ['Página do curso e lista de espera', ''],
    es: ['Página del curso y lista de espera', ''],
  }),
  sale: field(address, {
    en: 'Leads from sales and the basket.',
    pt: ['Promoções e carrinho', ''],
    es: ['Promociones y carrito', ''],
  }),
  webinar: field(address, {
    en: 'Event registrations.',
    pt: ['Inscrições em eventos', ''],
    es: ['Registros a eventos', ''],
  }),
  feedback: field(address, {
    en: 'Support messages and opinions.',
    pt: ['Suporte e avaliações', ''],
    es: ['Soporte y opiniones', ''],
  }),
  enrolment: field(address, {
    en: 'Each course granted or withdrawn.',
    pt: ['Matrículas', 'Avisa quando um curso é liberado ou retirado.'],
    es: ['Inscripciones', 'Avisa cuando se da o se retira un curso.'],
  }),
  visitorEvents: field(address, {
    en: 'Leads, sign-ups and log-ins, for a marketing tool.',
    pt: ['Atividade de visitantes', 'Formulários, cadastros e logins, para a ferramenta de marketing.'],
    es: ['Actividad de visitantes', 'Formularios, registros y accesos, para la herramienta de marketing.'],
  }),
  customerAttributes: field(address, {
    en: 'People’s details, for a marketing tool.',
    pt: ['Dados de clientes', 'Nome, e-mail e telefone, para a ferramenta de marketing.'],
    es: ['Datos de clientes', 'Nombre, e-mail y teléfono, para la herramienta de marketing.'],
  }),
});

export const crmSettings = {
  endpoints: field(endpoints, {
    en: 'Where leads and other news are posted.',
    pt: ['Envios ao CRM', 'Os endereços (webhooks) que recebem o que os visitantes enviam.'],
    es: ['Envíos al CRM', 'Las direcciones (webhooks) que reciben lo que envían los visitantes.'],
  }),
  sourceIds: field(sourceIds, {
    en: 'The CRM’s number for each form.',
    pt: ['Origens no CRM', 'O número pelo qual o CRM reconhece cada formulário.'],
    es: ['Orígenes en el CRM', 'El número con que el CRM reconoce cada formulario.'],
  }),
};
