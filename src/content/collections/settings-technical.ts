/** The settings that a school sets once, with whoever hosts it, or never. */
import { z } from 'zod';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { formNames } from '#src/i18n/messages/office-lead-words.ts';
import { field, inside, optional, withDefault, type Fields, type Kind } from '../fields/field.ts';
import { anyNumberOf, group, optionalGroup } from '../fields/groups.ts';
import * as kinds from '../fields/plain.ts';
import { several } from '../fields/references.ts';
import * as technical from '../fields/technical.ts';
import { eachOrProblems } from '../problems.ts';

export const address = optional(kinds.webAddress);
export const off = withDefault(kinds.flag, false);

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

const api = optionalGroup({
  cms: field(address, {
    en: 'An outside CMS.',
    pt: ['Conteúdo', 'Os cursos passam a vir desse serviço e deixam de ser editados aqui.'],
    es: ['Contenido', 'Los cursos vendrán de ese servicio y ya no se editarán aquí.'],
  }),
  billing: field(address, {
    en: 'An outside billing service.',
    pt: ['Cobrança', 'Os pedidos passam a ser feitos nesse serviço.'],
    es: ['Cobros', 'Los pedidos se harán en ese servicio.'],
  }),
  lms: field(address, {
    en: 'An outside learning platform.',
    pt: ['Plataforma de ensino', 'As contas dos estudantes passam a ser as dessa plataforma.'],
    es: ['Plataforma de estudio', 'Las cuentas de los estudiantes serán las de esa plataforma.'],
  }),
});

const tagManager = group({
  id: field(technical.containerId, {
    en: 'The container.',
    pt: ['ID do contêiner', 'Como GTM-ABC1234.'],
    es: ['ID del contenedor', 'Como GTM-ABC1234.'],
  }),
  script: field(withDefault(kinds.webAddress, 'https://www.googletagmanager.com/gtm.js'), {
    en: 'A server-side container.',
    pt: ['Endereço do script', 'Só para um contêiner em servidor próprio.'],
    es: ['Dirección del script', 'Solo para un contenedor en tu propio servidor.'],
  }),
});

const recaptcha = group({
  siteKey: field(kinds.sharedText, {
    en: 'The reCAPTCHA v3 site key.',
    pt: ['Chave do site', 'Da versão 3. A chave secreta fica com quem cuida do servidor.'],
    es: ['Clave del sitio', 'De la versión 3. La clave secreta la pone quien administra el servidor.'],
  }),
  script: field(withDefault(kinds.webAddress, 'https://www.google.com/recaptcha/api.js'), {
    en: 'Replaces Google’s script.',
    pt: ['Endereço do script', 'Deixe vazio para usar o do Google.'],
    es: ['Dirección del script', 'Déjala vacía para usar la de Google.'],
  }),
  verifyUrl: field(withDefault(kinds.webAddress, 'https://www.google.com/recaptcha/api/siteverify'), {
    // The secret key is sent there.
    isFileOnly: true,
    en: 'Replaces Google’s check.',
    pt: ['Endereço de verificação', ''],
    es: ['Dirección de verificación', ''],
  }),
});

const metaConversions = group({
  pixelId: field(technical.pixelId, {
    en: 'The pixel, or data set.',
    pt: ['ID do pixel', 'Está no Gerenciador de Eventos. O token de acesso fica com quem cuida do servidor.'],
    es: [
      'ID del píxel',
      'Está en el Administrador de eventos. El token lo pone quien administra el servidor.',
    ],
  }),
  testEventCode: field(optional(kinds.sharedText), {
    en: 'Marks every event as a trial, and lets test payments through.',
    pt: [
      'Código de teste',
      'Como TEST12345. Com ele, os pagamentos de teste também vão. Apague ao terminar.',
    ],
    es: [
      'Código de prueba',
      'Como TEST12345. Con él se envían también los pagos de prueba. Bórralo al terminar.',
    ],
  }),
  apiUrl: field(withDefault(kinds.webAddress, 'https://graph.facebook.com'), {
    // The access token is sent there.
    isFileOnly: true,
    en: 'A test server in place of Meta.',
    pt: ['Endereço da Meta', ''],
    es: ['Dirección de Meta', ''],
  }),
});

const ga4Conversions = group({
  measurementId: field(technical.measurementId, {
    en: 'The web data stream.',
    pt: ['ID da métrica', 'Como G-ABC1234567. A chave secreta da API fica com quem cuida do servidor.'],
    es: ['ID de medición', 'Como G-ABC1234567. El secreto de la API lo pone quien administra el servidor.'],
  }),
  debug: field(off, {
    en: 'Marks every event as a trial, and lets test payments through.',
    pt: [
      'Modo de teste',
      'Os eventos aparecem no DebugView, com os pagamentos de teste. Desligue ao terminar.',
    ],
    es: ['Modo de prueba', 'Los eventos salen en DebugView, con los pagos de prueba. Apágalo al terminar.'],
  }),
  apiUrl: field(withDefault(kinds.webAddress, 'https://www.google-analytics.com'), {
    // The API secret is sent there.
    isFileOnly: true,
    en: 'A test server in place of Google.',
    pt: ['Endereço do Google', ''],
    es: ['Dirección de Google', ''],
  }),
});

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
  jobBoardUrl: field(address, {
    en: 'The job board that /vacancies links to.',
    pt: ['Mural de vagas', 'Para onde leva a página de vagas.'],
    es: ['Bolsa de trabajo', 'Adónde lleva la página de vacantes.'],
  }),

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

  metaConversions: field(optional(metaConversions), {
    en: 'Leads and purchases go to Meta’s Conversions API.',
    pt: ['API de Conversões da Meta', 'Envia os leads e as compras de quem aceitou os cookies.'],
    es: ['API de conversiones de Meta', 'Envía los leads y las compras de quienes aceptaron las cookies.'],
  }),
  ga4Conversions: field(optional(ga4Conversions), {
    en: 'Leads and purchases go to GA4.',
    pt: ['Conversões no Google Analytics', 'Envia os leads e as compras de quem aceitou os cookies.'],
    es: [
      'Conversiones en Google Analytics',
      'Envía los leads y las compras de quienes aceptaron las cookies.',
    ],
  }),

  // Everything that makes a browser talk to someone else. All of it is off until it is set.
  tagManager: field(optional(tagManager), {
    en: 'Google Tag Manager.',
    pt: ['Google Tag Manager', 'Só carrega depois que o visitante aceita os cookies.'],
    es: ['Google Tag Manager', 'Solo se carga cuando el visitante acepta las cookies.'],
  }),
  allowedOrigins: field(anyNumberOf(technical.originPattern), {
    en: 'Other hosts that tags load from.',
    pt: ['Domínios permitidos', 'De onde as suas tags carregam, como https://connect.facebook.net.'],
    es: ['Dominios permitidos', 'De dónde se cargan tus etiquetas, como https://connect.facebook.net.'],
  }),
  recaptcha: field(optional(recaptcha), {
    en: 'Scores each lead.',
    pt: ['reCAPTCHA', 'Marca os formulários que parecem vir de robôs.'],
    es: ['reCAPTCHA', 'Marca los formularios que parecen venir de robots.'],
  }),
  sentryDsn: field(optional(technical.sentryDsn), {
    en: 'Where errors are reported.',
    pt: ['Sentry', 'O DSN do projeto que recebe os erros do site.'],
    es: ['Sentry', 'El DSN del proyecto que recibe los errores del sitio.'],
  }),
  abToolScript: field(address, {
    en: 'An A/B tool’s script.',
    pt: ['Ferramenta de testes A/B', 'O endereço do script dela.'],
    es: ['Herramienta de pruebas A/B', 'La dirección de su script.'],
  }),
  supportScript: field(address, {
    en: 'A support widget’s script.',
    pt: ['Ferramenta de suporte', 'O endereço do script que o botão de suporte abre.'],
    es: ['Herramienta de soporte', 'La dirección del script que abre el botón de soporte.'],
  }),
  uiKit: field(withDefault(kinds.flag, true), {
    en: 'Builds the two unlisted pages that show the theme and the components.',
    pt: ['Páginas de componentes', 'Mostram os botões e os cartões do site, para quem o programa.'],
    es: ['Páginas de componentes', 'Muestran los botones y las tarjetas del sitio, para quien lo programa.'],
  }),
  webVitals: field(off, {
    en: 'Pages report their speed.',
    pt: ['Medir a velocidade do site', 'Sem nenhum dado do visitante.'],
    es: ['Medir la velocidad del sitio', 'Sin ningún dato del visitante.'],
  }),
  feedbackUrl: field(address, {
    en: 'Forms post straight to this address.',
    pt: ['Destino externo dos formulários', 'Os leads vão direto para lá e deixam de aparecer aqui.'],
    es: ['Destino externo de los formularios', 'Los leads irán directo allá y dejarán de aparecer aquí.'],
  }),
  ipLookups: field(anyNumberOf(kinds.webAddress), {
    en: 'Tell such a form the visitor’s address.',
    pt: ['Serviços de IP', 'Informam o IP do visitante ao destino externo dos formulários.'],
    es: ['Servicios de IP', 'Informan la IP del visitante al destino externo de los formularios.'],
  }),

  api: field(api, {
    en: 'Outside services in place of Vereda’s own.',
    pt: [
      'Serviços externos',
      'Só para quem tem sistemas próprios. Preencha com a ajuda de quem cuida deles.',
    ],
    es: [
      'Servicios externos',
      'Solo si tienes sistemas propios. Llénalos con ayuda de quien los administra.',
    ],
  }),
  lmsLoginUrl: field(address, {
    en: 'The learning platform’s log-in page.',
    pt: ['Login na plataforma de ensino', 'Onde o estudante entra quando o curso não tem endereço próprio.'],
    es: [
      'Acceso a la plataforma de estudio',
      'Donde entra el estudiante si el curso no tiene su propia dirección.',
    ],
  }),
  lmsRegistrationUrl: field(address, {
    en: 'Its sign-up page.',
    pt: ['Cadastro na plataforma de ensino', 'Se ficar vazio, vale a página de login.'],
    es: ['Registro en la plataforma de estudio', 'Si queda vacío, se usa la página de acceso.'],
  }),
  lmsRestoreUrl: field(address, {
    en: 'Its page for a lost password.',
    pt: ['Recuperação de senha na plataforma', 'Se ficar vazio, vale a página de login.'],
    es: ['Recuperación de contraseña en la plataforma', 'Si queda vacío, se usa la página de acceso.'],
  }),
  webinarLoginUrl: field(address, {
    en: 'Lets a visitor into an automatic webinar.',
    pt: ['Login externo em webinars', 'O serviço que leva os inscritos a um webinar automático.'],
    es: ['Acceso externo a webinars', 'El servicio que lleva a los inscritos a un webinar automático.'],
  }),
  webinarIsMineUrl: field(address, {
    en: 'Says whether a visitor is registered.',
    pt: ['Consulta externa de inscrição', 'O serviço que diz se o visitante já está inscrito.'],
    es: ['Consulta externa de inscripción', 'El servicio que dice si el visitante ya está inscrito.'],
  }),
  saleSlugs: field(several(kinds.sharedText), {
    en: 'The sales of a CMS that cannot list them.',
    pt: ['Promoções do conteúdo externo', 'O final do endereço de cada uma, se o serviço não as listar.'],
    es: [
      'Promociones del contenido externo',
      'El final de la dirección de cada una, si el servicio no las lista.',
    ],
  }),
  newDomainName: field(optional(technical.domain), {
    en: 'Replaces the origin of a feed’s addresses.',
    pt: ['Novo domínio do blog no Tilda', 'Substitui o domínio dos links e das imagens do feed.'],
    es: [
      'Dominio nuevo del blog en Tilda',
      'Reemplaza el dominio de los enlaces y las imágenes de la fuente.',
    ],
  }),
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
