/** A country's settings: its file laid over defaults.yaml. They are no part of the snapshot. */
import { COUNTRY_CODES, LOCALES } from '#src/domain/countries.ts';
import { CURRENCIES } from '#src/domain/money.ts';
import { collection } from '../collection.ts';
import {
  checked,
  field,
  optional,
  refusal,
  withDefault,
  type Field,
  type Fields,
  type StoredOf,
} from '../fields/field.ts';
import { group, optionalGroup, storedAs } from '../fields/groups.ts';
import * as kinds from '../fields/plain.ts';
import { pageKey } from '../fields/references.ts';
import { address, domain, off, pdfOrLink } from '../fields/technical.ts';
import { technicalSettings } from './settings-technical.ts';
import { whatsApp } from './settings-whatsapp.ts';

const attribute = (pt: string, es: string): Field<string | undefined> =>
  field(optional(kinds.sharedText), { en: 'An attribute of the link.', pt: [pt, ''], es: [es, ''] });

const linkAndAttributes = {
  link: field(optional(pdfOrLink), {
    en: 'A web address, or /documents/name.pdf for that file of content/documents.',
    pt: ['PDF ou link', ''],
    es: ['PDF o enlace', ''],
  }),
  page: field(
    { ...optional(pageKey), resolve: undefined },
    {
      en: "In place of `link`: a page of blocks, by its file's name.",
      pt: ['Ou uma página do site', 'Se escolher uma, ela vale no lugar do PDF.'],
      es: ['O una página del sitio', 'Si eliges una, se usa en lugar del PDF.'],
    },
  ),
  attributes: field(
    optionalGroup({
      target: attribute('Onde abre', 'Dónde abre'),
      rel: attribute('Relação', 'Relación'),
      download: attribute('Download', 'Descarga'),
      type: attribute('Tipo', 'Tipo'),
      hreflang: attribute('Idioma', 'Idioma'),
    }),
    {
      isFileOnly: true,
      en: 'For the footer’s link.',
      pt: ['Opções do link', ''],
      es: ['Opciones del enlace', ''],
    },
  ),
};

/**
 * With no link there is no document, whatever attributes are left of it. A page's link redirects to it, so
 * that the forms and the recorded consents need not follow its slug.
 */
const document = {
  ...optional(group(linkAndAttributes)),
  resolve: undefined,
  stored: storedAs(linkAndAttributes)
    .transform(({ link, page, attributes }) => {
      if (page) return { link: `/legal-page/${encodeURIComponent(page)}`, page, attributes: {} };
      return link ? { link, attributes } : undefined;
    })
    .optional(),
};

const documents = optionalGroup({
  terms: field(document, {
    en: 'The terms of use.',
    pt: ['Termos de uso', ''],
    es: ['Términos de uso', ''],
  }),
  privacy: field(document, {
    en: 'The privacy policy.',
    pt: ['Política de privacidade', ''],
    es: ['Aviso de privacidad', ''],
  }),
  serviceAgreement: field(document, {
    en: 'The service agreement.',
    pt: ['Contrato de serviços', ''],
    es: ['Contrato de servicios', ''],
  }),
  employability: field(document, {
    en: 'The rules of the job guarantee.',
    pt: ['Regras da garantia de emprego', 'Só se a escola oferece essa garantia.'],
    es: ['Reglas de la garantía de empleo', 'Solo si la escuela ofrece esa garantía.'],
  }),
});

const network = (name: string): Field<string | undefined> =>
  field(address, { en: `The school’s page on ${name}.`, pt: [name, ''], es: [name, ''] });

const social = optionalGroup({
  instagram: network('Instagram'),
  facebook: network('Facebook'),
  youtube: network('YouTube'),
  linkedin: network('LinkedIn'),
  tiktok: network('TikTok'),
});

const payments = optionalGroup({
  provider: field(withDefault(kinds.oneOf(['sandbox', 'mercadoPago']), 'sandbox'), {
    en: 'Who takes the money.',
    pt: ['Como receber', 'O pagamento de teste não cobra nada e não funciona em um site público.'],
    es: ['Cómo cobrar', 'El pago de prueba no cobra nada y no funciona en un sitio público.'],
  }),
  maxInstalments: field(withDefault(kinds.wholeNumber(1, 12), 12), {
    en: 'The most instalments on a card.',
    pt: ['Máximo de parcelas', 'No cartão, de 1 a 12.'],
    es: ['Máximo de mensualidades', 'Con tarjeta, de 1 a 12.'],
  }),
  refundDays: field(withDefault(kinds.wholeNumber(0, 180), 7), {
    en: 'How long a student may ask for a refund.',
    pt: ['Dias para pedir reembolso', 'Com 0, o estudante não pode pedir pelo site.'],
    es: ['Días para pedir un reembolso', 'Con 0, el estudiante no puede pedirlo en el sitio.'],
  }),
  apiUrl: field(withDefault(kinds.webAddress, 'https://api.mercadopago.com'), {
    // The access token is sent there.
    isFileOnly: true,
    en: 'A test server in place of Mercado Pago.',
    pt: ['Endereço do provedor', ''],
    es: ['Dirección del proveedor', ''],
  }),
});

const blog = checked(
  optionalGroup({
    withBlog: field(withDefault(kinds.flag, true), {
      en: 'The site has a blog.',
      pt: ['Mostrar o blog', ''],
      es: ['Mostrar el blog', ''],
    }),
    blogUrl: field(optional(kinds.link), {
      isAdvanced: true,
      en: 'Where the menus’ link to the blog leads.',
      pt: ['Blog externo', 'Os menus passam a levar a ele.'],
      es: ['Blog externo', 'Los menús llevarán a él.'],
    }),
    wordPressPosts: field(address, {
      isAdvanced: true,
      en: 'Posts come from this WordPress.',
      pt: ['Trazer os artigos do WordPress', 'O endereço do blog seguido de /wp-json/wp/v2/posts.'],
      es: ['Traer los artículos de WordPress', 'La dirección del blog seguida de /wp-json/wp/v2/posts.'],
    }),
    tildaBlog: field(off, {
      isAdvanced: true,
      en: 'Cards come from a feed.',
      pt: ['Trazer os artigos do Tilda', ''],
      es: ['Traer los artículos de Tilda', ''],
    }),
    getBlogsUrl: field(address, {
      isAdvanced: true,
      en: 'That feed.',
      pt: ['Feed do Tilda', ''],
      es: ['Fuente de Tilda', ''],
    }),
  }),
  ({ tildaBlog, getBlogsUrl }, place) => {
    if (tildaBlog && !getBlogsUrl) throw refusal(place, 'feedNeeded', 'getBlogsUrl');
  },
);

const footer = optionalGroup({
  company: field(off, {
    en: 'The legal entity and address.',
    pt: ['Mostrar a razão social e o endereço', ''],
    es: ['Mostrar la razón social y el domicilio', ''],
  }),
  paymentSystems: field(off, {
    en: 'The card brands.',
    pt: ['Mostrar as bandeiras de cartão', ''],
    es: ['Mostrar las marcas de tarjeta', ''],
  }),
});

function advanced<Own extends Fields>(fields: Own): Own {
  const marked = Object.entries(fields).map(([name, each]) => [name, { ...each, isAdvanced: true }]);
  return Object.fromEntries(marked) as Own;
}

/** Every price, address and text of a country rests on these. */
const fixed = { isFileOnly: true, en: 'Set once, in the file.' };

export const settingFields = {
  code: field(kinds.oneOf(COUNTRY_CODES), { ...fixed, pt: ['País', ''], es: ['País', ''] }),
  locale: field(kinds.oneOf(LOCALES), { ...fixed, pt: ['Idioma', ''], es: ['Idioma', ''] }),
  currency: field(kinds.oneOf(CURRENCIES), { ...fixed, pt: ['Moeda', ''], es: ['Moneda', ''] }),

  documents: field(documents, {
    en: 'The legal documents.',
    pt: ['Documentos legais', 'Aparecem no rodapé e no aceite de cada formulário.'],
    es: ['Documentos legales', 'Aparecen en el pie de página y en el consentimiento de cada formulario.'],
  }),
  social: field(social, {
    en: 'Each shows only if it is set.',
    pt: ['Redes sociais', 'O endereço completo de cada perfil. Só aparecem as preenchidas.'],
    es: ['Redes sociales', 'La dirección completa de cada perfil. Solo aparecen las que llenes.'],
  }),
  payments: field(payments, { en: 'The checkout.', pt: ['Pagamentos', ''], es: ['Pagos', ''] }),
  domain: field(optional(domain), {
    en: 'The site’s domain.',
    pt: ['Domínio', 'Como www.suaescola.com.br. Preencha só quando ele já levar a este servidor.'],
    es: ['Dominio', 'Como www.tuescuela.com. Llénalo solo cuando ya lleve a este servidor.'],
  }),
  mailFrom: field(optional(kinds.email), {
    en: 'The sender of the school’s mail.',
    pt: ['Remetente dos e-mails', 'Se ficar vazio, vale o e-mail de contato da escola.'],
    es: ['Remitente de los correos', 'Si queda vacío, se usa el correo de contacto de la escuela.'],
  }),
  whatsApp: field(whatsApp, {
    en: 'What a consultant’s WhatsApp opens with.',
    pt: [
      'Mensagens de WhatsApp dos consultores',
      'As palavras entre chaves são trocadas pelos dados de cada contato.',
    ],
    es: [
      'Mensajes de WhatsApp de los asesores',
      'Las palabras entre llaves se cambian por los datos de cada contacto.',
    ],
  }),
  withWebinars: field(off, {
    en: 'Turns events on.',
    pt: ['Mostrar webinars e eventos', ''],
    es: ['Mostrar webinars y eventos', ''],
  }),
  saleBanner: field(off, {
    en: 'Shows the sale banner.',
    pt: ['Mostrar o banner de promoção', ''],
    es: ['Mostrar el banner de promoción', ''],
  }),
  jobGuarantee: field(off, {
    en: 'Shows the job guarantee.',
    pt: ['Oferecer garantia de emprego', 'Mostra o programa, o selo e o filtro no catálogo.'],
    es: ['Ofrecer garantía de empleo', 'Muestra el programa, su etiqueta y su filtro en el catálogo.'],
  }),
  formWithCheckbox: field(off, {
    en: 'Consent is a required checkbox.',
    pt: ['Exigir a caixa de aceite nos formulários', 'Sem ela, uma frase avisa que enviar é aceitar.'],
    es: ['Exigir la casilla de consentimiento', 'Sin ella, una frase avisa que enviar es aceptar.'],
  }),
  supportWidget: field(off, {
    en: 'A support button for anonymous visitors.',
    pt: ['Mostrar o botão de suporte', 'As mensagens chegam como leads.'],
    es: ['Mostrar el botón de soporte', 'Los mensajes llegan como leads.'],
  }),
  blog: field(blog, { en: 'The blog and its source.', pt: ['Blog', ''], es: ['Blog', ''] }),
  footer: field(footer, { en: 'What the footer adds.', pt: ['Rodapé', ''], es: ['Pie de página', ''] }),

  ...advanced(technicalSettings),
};

export type StoredSettings = StoredOf<typeof settingFields>;

/** All that a country's file may say. */
export const settingsFile = checked(group(settingFields), ({ api, lmsLoginUrl }, place) => {
  if (api.lms && !lmsLoginUrl) throw refusal(place, 'loginNeeded', 'lmsLoginUrl');
});

/** What the form offers. No value is shared, since an edit goes into one country's file. */
function offered(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields)
      .filter(([, { isFileOnly }]) => !isFileOnly)
      .map(([name, { shape, ...rest }]) => [
        name,
        {
          ...rest,
          shape: shape.type === 'group' ? { ...shape, fields: offered(shape.fields) } : shape,
          variesBy: 'country',
          // A form folds an optional group away.
          isOptional: shape.type === 'group' ? Boolean(rest.isAdvanced) : Boolean(rest.isOptional),
        },
      ]),
  );
}

export const settings = collection({
  name: 'settings',
  label: { en: 'settings', pt: 'Configurações', es: 'Configuración' },
  // They name scripts that every page runs, and endpoints whose addresses hold keys.
  role: 'administrator',
  layout: { type: 'single', path: '../defaults.yaml' },
  fields: offered(settingFields),
  sections: [
    ['Documentos e redes', 'Documentos y redes', ['documents', 'social']],
    ['Vendas e e-mails', 'Ventas y correos', ['payments', 'domain', 'mailFrom', 'whatsApp']],
    [
      'O que o site mostra',
      'Lo que muestra el sitio',
      ['withWebinars', 'saleBanner', 'jobGuarantee', 'supportWidget', 'formWithCheckbox', 'blog', 'footer'],
    ],
  ],
  stored: settingsFile.stored,
});
