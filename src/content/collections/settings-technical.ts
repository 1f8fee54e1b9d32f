/** The settings that a school sets once, with whoever hosts it, or never. */
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { field, optional, withDefault } from '../fields/field.ts';
import { anyNumberOf } from '../fields/groups.ts';
import * as kinds from '../fields/plain.ts';
import * as technical from '../fields/technical.ts';
import { crmSettings } from './settings-crm.ts';
import { outsideSettings } from './settings-outside.ts';
import { thirdPartySettings } from './settings-third-parties.ts';

export const technicalSettings = {
  timeZone: field(technical.timeZone, {
    en: 'An IANA zone.',
    pt: ['Fuso horário', 'Como America/Sao_Paulo. Vale para todas as datas de eventos e promoções.'],
    es: ['Zona horaria', 'Como America/Bogota. Rige todas las fechas de eventos y promociones.'],
  }),
  phoneMask: field(kinds.oneOf(COUNTRY_CODES, countryNames), {
    en: 'The country that the phone field starts on.',
    pt: ['País do telefone', 'O que já vem escolhido nos formulários.'],
    es: ['País del teléfono', 'El que ya viene elegido en los formularios.'],
  }),
  successDialogSeconds: field(withDefault(kinds.wholeNumber(0, 600), 20), {
    en: 'When the lead’s success dialog closes by itself.',
    pt: [
      'Segundos da confirmação',
      'Quanto tempo o aviso de formulário enviado fica aberto. Com 0, não fecha sozinho.',
    ],
    es: [
      'Segundos de la confirmación',
      'Cuánto dura el aviso de formulario enviado. Con 0, no se cierra solo.',
    ],
  }),
  whatsappDelaySeconds: field(withDefault(kinds.wholeNumber(0, 600), 5), {
    en: 'When the WhatsApp widget shows its bubble.',
    pt: ['Segundos até o balão do WhatsApp', ''],
    es: ['Segundos hasta el globo de WhatsApp', ''],
  }),
  paymentStrip: field(withDefault(kinds.oneOf(['old', 'new']), 'new'), {
    en: 'The look of the card brands.',
    pt: ['Visual das bandeiras de cartão', ''],
    es: ['Aspecto de las marcas de tarjeta', ''],
  }),
  webinarsUrl: field(optional(kinds.link), {
    en: 'Where the menus’ link to events leads.',
    pt: ['Página externa de webinars', 'Os menus passam a levar a ela.'],
    es: ['Página externa de webinars', 'Los menús llevarán a ella.'],
  }),
  jobBoardUrl: field(technical.address, {
    en: 'The job board that /vacancies links to.',
    pt: ['Mural de vagas', 'Para onde leva a página de vagas.'],
    es: ['Bolsa de trabajo', 'Adónde lleva la página de vacantes.'],
  }),
  ...crmSettings,
  ...thirdPartySettings,
  uiKit: field(withDefault(kinds.flag, true), {
    en: 'Builds the two unlisted pages that show the theme and the components.',
    pt: ['Páginas de componentes', 'Mostram os botões e os cartões do site, para quem o programa.'],
    es: ['Páginas de componentes', 'Muestran los botones y las tarjetas del sitio, para quien lo programa.'],
  }),
  webVitals: field(technical.off, {
    en: 'Pages report their speed.',
    pt: ['Medir a velocidade do site', 'Sem nenhum dado do visitante.'],
    es: ['Medir la velocidad del sitio', 'Sin ningún dato del visitante.'],
  }),
  feedbackUrl: field(technical.address, {
    en: 'Forms post straight to this address.',
    pt: ['Destino externo dos formulários', 'Os leads vão direto para lá e deixam de aparecer aqui.'],
    es: ['Destino externo de los formularios', 'Los leads irán directo allá y dejarán de aparecer aquí.'],
  }),
  ipLookups: field(anyNumberOf(kinds.webAddress), {
    en: 'Tell such a form the visitor’s address.',
    pt: ['Serviços de IP', 'Informam o IP do visitante ao destino externo dos formulários.'],
    es: ['Servicios de IP', 'Informan la IP del visitante al destino externo de los formularios.'],
  }),
  ...outsideSettings,
  apiOrigin: field(optional(technical.domain), {
    // A wrong one would shut staff out of the back office.
    isFileOnly: true,
    en: 'Where /api is, for a site on a static host.',
    pt: ['Domínio do servidor', ''],
    es: ['Dominio del servidor', ''],
  }),
  viewerCountryHeader: field(optional(technical.headerName), {
    en: 'The CDN’s header that names the visitor’s country.',
    pt: [
      'Cabeçalho com o país do visitante',
      'O da sua CDN, como CF-IPCountry. Sugere a cada visitante o site do país dele.',
    ],
    es: [
      'Cabecera con el país del visitante',
      'La de tu CDN, como CF-IPCountry. Sugiere a cada visitante el sitio de su país.',
    ],
  }),
};
