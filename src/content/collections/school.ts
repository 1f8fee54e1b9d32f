import { collection } from '../collection.ts';
import { field, optional, withDefault } from '../fields/field.ts';
import { anyNumberOf, group, storedAs } from '../fields/groups.ts';
import { email, sharedText } from '../fields/plain.ts';
import { brandFields, storedBrandFiles, withBrandFiles } from './brand.ts';
import * as sections from './sections.ts';
import { anyText } from './shared.ts';

const { detail, illustrated, image, omissible } = sections;
const byCountry = { ...sharedText, variesBy: 'country' } as const;

const contacts = group({
  phone: field(optional(byCountry), {
    en: 'As visitors would dial it.',
    pt: ['Telefone', 'Com o código do país.'],
    es: ['Teléfono', 'Con la clave del país.'],
  }),
  whatsapp: field(optional(byCountry), {
    en: 'With its country code.',
    pt: ['WhatsApp', 'Com o código do país.'],
    es: ['WhatsApp', 'Con la clave del país.'],
  }),
  email: field(optional(email), {
    en: 'Where visitors write to.',
    pt: ['E-mail', 'Para onde os visitantes escrevem.'],
    es: ['Correo', 'A dónde escriben los visitantes.'],
  }),
});

const company = group({
  legalEntity: field(byCountry, {
    en: 'The legal name and tax number.',
    pt: ['Razão social', 'Com o CNPJ ou o registro do país.'],
    es: ['Razón social', 'Con el RFC o el registro del país.'],
  }),
  address: field(byCountry, {
    en: 'The legal address.',
    pt: ['Endereço', 'O endereço da sede.'],
    es: ['Domicilio', 'El domicilio fiscal.'],
  }),
});

const promises = group({
  instalments: omissible(detail(['On paying in parts.', 'Parcelamento', 'Mensualidades'])),
  refund: omissible(detail(['On refunds.', 'Reembolso', 'Reembolso'])),
  access: omissible(detail(['On how long a course stays open.', 'Acesso', 'Acceso'])),
});

const fact = group({ figure: detail(['A number, such as 12,000.', 'Número', 'Cifra']), text: sections.text });
const award = group({ name: detail(["The award's name.", 'Nome', 'Nombre']), image });

const fields = {
  name: field(sharedText, {
    en: 'Every text that says `{school}` follows it.',
    pt: ['Nome da escola', 'Aparece ao lado do logotipo, nos títulos e nos e-mails.'],
    es: ['Nombre de la escuela', 'Aparece junto al logotipo, en los títulos y en los correos.'],
  }),
  tagline: field(anyText, {
    en: 'A line under the name.',
    pt: ['Slogan', 'Uma linha sobre a escola.'],
    es: ['Eslogan', 'Una línea sobre la escuela.'],
  }),
  description: field(anyText, {
    en: 'A paragraph about the school.',
    pt: ['Apresentação', 'Um parágrafo sobre a escola.'],
    es: ['Presentación', 'Un párrafo sobre la escuela.'],
  }),
  ...brandFields,
  contacts: field(withDefault(contacts, {}), {
    en: 'For the footer and the WhatsApp button.',
    pt: ['Contatos', 'Aparecem no rodapé e no botão do WhatsApp.'],
    es: ['Contacto', 'Aparece en el pie de página y en el botón de WhatsApp.'],
  }),
  company: field(optional(company), {
    en: 'For the footer.',
    pt: ['Empresa', 'Os dados legais, para o rodapé.'],
    es: ['Empresa', 'Los datos legales, para el pie de página.'],
  }),
  facts: field(anyNumberOf(fact, 4), {
    en: 'The school in up to four figures.',
    pt: ['A escola em números', 'Até quatro números, cada um com a sua legenda.'],
    es: ['La escuela en cifras', 'Hasta cuatro cifras, cada una con su leyenda.'],
  }),
  promises: field(withDefault(promises, {}), {
    en: "They stand beside a course's price.",
    pt: ['Garantias', 'Aparecem ao lado do preço de cada curso.'],
    es: ['Garantías', 'Aparecen junto al precio de cada curso.'],
  }),
  jobGuarantee: field(optional(group(illustrated)), {
    en: 'Shown only in countries whose settings have it.',
    pt: ['Garantia de emprego', 'Só aparece nos países que oferecem a garantia.'],
    es: ['Garantía de empleo', 'Solo aparece en los países que ofrecen la garantía.'],
  }),
  awards: field(anyNumberOf(award, 3), {
    en: 'Up to three.',
    pt: ['Prêmios', 'Até três.'],
    es: ['Reconocimientos', 'Hasta tres.'],
  }),
};

export const school = collection({
  name: 'school',
  label: { en: 'school', pt: 'Escola', es: 'Escuela' },
  layout: { type: 'single', path: 'school.yaml' },
  fields,
  sections: [
    ['Sobre a escola', 'Sobre la escuela', ['name', 'tagline', 'description']],
    [
      'Marca',
      'Marca',
      ['logo', 'brandColor', 'secondColor', 'typeface', 'typefaceFile', 'boldTypefaceFile', 'shareImage'],
    ],
  ],
  stored: storedAs(fields, [], storedBrandFiles),
  finish: (entry, place) => withBrandFiles(entry, place),
});
