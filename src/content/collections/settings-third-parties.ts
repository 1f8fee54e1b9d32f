/** The ad platforms that are told of conversions, and the scripts of others that a page may load. */
import { field, optional, withDefault } from '../fields/field.ts';
import { anyNumberOf, group } from '../fields/groups.ts';
import * as kinds from '../fields/plain.ts';
import * as technical from '../fields/technical.ts';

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
  debug: field(technical.off, {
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

export const thirdPartySettings = {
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
  abToolScript: field(technical.address, {
    en: 'An A/B tool’s script.',
    pt: ['Ferramenta de testes A/B', 'O endereço do script dela.'],
    es: ['Herramienta de pruebas A/B', 'La dirección de su script.'],
  }),
  supportScript: field(technical.address, {
    en: 'A support widget’s script.',
    pt: ['Ferramenta de suporte', 'O endereço do script que o botão de suporte abre.'],
    es: ['Herramienta de soporte', 'La dirección del script que abre el botón de soporte.'],
  }),
};
