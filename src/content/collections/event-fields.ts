import { EVENT_TYPES } from '#src/domain/event-status.ts';
import { eventTypeNames } from '#src/i18n/messages/event-list.ts';
import { field, optional, withDefault } from '../fields/field.ts';
import { anyNumberOf, group, listOf } from '../fields/groups.ts';
import { picture, video } from '../fields/media.ts';
import { date, oneOf, sharedText, text, webAddress, wholeNumber } from '../fields/plain.ts';
import { copyOf, idOf, several, slugOf } from '../fields/references.ts';
import { teachers } from './people.ts';
import { sales } from './sale.ts';
import { anyLongText, availability, description, id, name, off, on, slug, summary, tint } from './shared.ts';

const speakers = field(several(copyOf(teachers)), {
  en: 'Guests too are entries of `teachers.yaml`.',
  pt: ['Palestrantes', 'Convidados também precisam estar na lista de professores.'],
  es: ['Ponentes', 'Los invitados también deben estar en la lista de docentes.'],
});

const stream = field(optional(video), {
  en: 'The live stream.',
  pt: ['Transmissão', 'O link da transmissão ao vivo, ou um vídeo gravado.'],
  es: ['Transmisión', 'El enlace de la transmisión en vivo, o un video grabado.'],
});

export const topic = {
  id: field(optional(wholeNumber(1)), {
    isHidden: true,
    en: 'Its position by default. Set it so that the topic keeps its identity when the list changes.',
    pt: ['Número', 'Identifica o encontro mesmo que a ordem mude.'],
    es: ['Número', 'Identifica la sesión aunque cambie el orden.'],
  }),
  start: field(date('refused'), {
    en: 'With its time.',
    pt: ['Início', 'O dia e a hora.'],
    es: ['Inicio', 'El día y la hora.'],
  }),
  minutes: field(withDefault(wholeNumber(1, 1440), 60), {
    en: 'Its length. At its end, the site says that the topic is over.',
    pt: ['Duração', 'Em minutos.'],
    es: ['Duración', 'En minutos.'],
  }),
  title: field(optional(text), {
    en: "The event's name by default.",
    pt: ['Título', 'Se ficar vazio, vale o nome do evento.'],
    es: ['Título', 'Si queda vacío, se usa el nombre del evento.'],
  }),
  description: field(anyLongText, {
    en: 'A sentence or two.',
    pt: ['Descrição', 'Uma ou duas frases.'],
    es: ['Descripción', 'Una o dos frases.'],
  }),
  speakers: { ...speakers, en: "The event's by default.", isAdvanced: true },
  stream: { ...stream, en: "The event's by default.", isAdvanced: true },
  recording: field(optional(video), {
    en: 'Offered once the topic is over.',
    pt: ['Gravação', 'Fica disponível depois do encontro.'],
    es: ['Grabación', 'Queda disponible después de la sesión.'],
  }),
  axlWebinarId: field(optional(sharedText), {
    isAdvanced: true,
    en: 'The id of an automatic webinar.',
    pt: ['Webinar automático', 'O código do webinar na plataforma AXL.'],
    es: ['Webinar automático', 'El código del webinar en la plataforma AXL.'],
  }),
};

const venue = group({
  name: field(sharedText, {
    en: "The venue's name.",
    pt: ['Nome', 'O nome do lugar.'],
    es: ['Nombre', 'El nombre del lugar.'],
  }),
  address: field(sharedText, {
    en: 'Street and number.',
    pt: ['Endereço', 'Rua, número e bairro.'],
    es: ['Dirección', 'Calle, número y colonia.'],
  }),
  city: field(sharedText, {
    en: "The event's card shows it.",
    pt: ['Cidade', 'Aparece no cartão do evento.'],
    es: ['Ciudad', 'Aparece en la tarjeta del evento.'],
  }),
  map: field(optional(webAddress), {
    en: 'The place on a map.',
    pt: ['Mapa', 'O link do lugar no mapa.'],
    es: ['Mapa', 'El enlace del lugar en el mapa.'],
  }),
});

const promo = group({
  sale: field(copyOf(sales), {
    en: 'The promo is left out where this sale is not offered.',
    pt: ['Promoção', 'A promoção que o evento oferece.'],
    es: ['Promoción', 'La promoción que ofrece el evento.'],
  }),
  title: field(optional(text), {
    en: "The sale's by default.",
    pt: ['Título', 'Se ficar vazio, vale o da promoção.'],
    es: ['Título', 'Si queda vacío, se usa el de la promoción.'],
  }),
  text: field(optional(text), {
    en: "The sale's summary by default.",
    pt: ['Texto', 'Se ficar vazio, vale o resumo da promoção.'],
    es: ['Texto', 'Si queda vacío, se usa el resumen de la promoción.'],
  }),
  promoCode: field(optional(sharedText), {
    en: 'A code to show with it.',
    pt: ['Cupom', 'Aparece junto com a oferta.'],
    es: ['Cupón', 'Aparece junto con la oferta.'],
  }),
});

export const facts = {
  id: { ...id, en: 'Unique. Registrations are kept by it, so never give it to another event.' },
  ...availability,
  type: field(oneOf(EVENT_TYPES, eventTypeNames), {
    initial: 'webinar',
    en: 'Its badge.',
    pt: ['Tipo', 'Aparece como um selo.'],
    es: ['Tipo', 'Aparece como un distintivo.'],
  }),
  directionIds: field(several(idOf('directions')), {
    inFile: 'directions',
    en: 'The lists that it is in.',
    pt: ['Áreas', 'O evento aparece na lista de cada uma.'],
    es: ['Áreas', 'El evento aparece en la lista de cada una.'],
  }),
  speakers,
  cover: field(optional(picture), {
    en: 'For its card and its page. Without one, it gets a pattern in its tint.',
    pt: ['Capa', 'Aparece no cartão, na página e nas redes sociais.'],
    es: ['Portada', 'Aparece en la tarjeta, en la página y en las redes sociales.'],
  }),
  tint,
  topics: field(listOf(group(topic)), {
    inFile: 'schedule',
    en: 'Its topics, in any order.',
    pt: ['Programação', 'Um ou mais encontros.'],
    es: ['Programa', 'Una o más sesiones.'],
  }),
  stream,
  chat: field(on, {
    en: 'A chat beside the stream.',
    pt: ['Chat', 'Os inscritos conversam ao lado da transmissão.'],
    es: ['Chat', 'Los inscritos conversan junto a la transmisión.'],
  }),
  showPhoneField: field(off, {
    isAdvanced: true,
    en: 'The form asks for a phone.',
    pt: ['Pedir telefone', 'A inscrição passa a pedir o telefone.'],
    es: ['Pedir teléfono', 'El registro también pide el teléfono.'],
  }),
  venue: field(optional(venue), {
    en: 'With `places`, it makes the event offline.',
    pt: ['Local', 'Só para eventos presenciais.'],
    es: ['Lugar', 'Solo para eventos presenciales.'],
  }),
  places: field(optional(wholeNumber(1)), {
    en: 'How many the venue takes.',
    pt: ['Vagas', 'Quantas pessoas cabem no local.'],
    es: ['Cupo', 'Cuántas personas caben en el lugar.'],
  }),
  members: field(withDefault(wholeNumber(), 0), {
    isAdvanced: true,
    inFile: 'registeredElsewhere',
    en: 'People who signed up outside the site. They count as members and take places.',
    pt: ['Inscritos fora do site', 'Entram na contagem e ocupam vagas.'],
    es: ['Inscritos fuera del sitio', 'Entran en el conteo y ocupan lugares.'],
  }),
  promo: field(optional(promo), {
    isAdvanced: true,
    en: 'A sale for its attendees.',
    pt: ['Oferta', 'Uma promoção para quem participa.'],
    es: ['Oferta', 'Una promoción para quienes asisten.'],
  }),
  recommendedCourses: field(several(idOf('courses')), {
    isAdvanced: true,
    en: "The page fills the row up to three from the event's directions.",
    pt: ['Cursos recomendados', 'A página completa até três com cursos das mesmas áreas.'],
    es: ['Cursos recomendados', 'La página completa hasta tres con cursos de las mismas áreas.'],
  }),
  recommendedEvents: field(several(slugOf('events')), {
    isAdvanced: true,
    en: 'The same, for events.',
    pt: ['Eventos recomendados', 'A página completa até três com eventos das mesmas áreas.'],
    es: ['Eventos recomendados', 'La página completa hasta tres con eventos de las mismas áreas.'],
  }),
};

export const words = {
  name,
  slug: { ...slug, en: "Unique, and not a direction's `eventSlug`." },
  summary,
  takeaways: field(anyNumberOf(text), {
    en: 'What attendees will learn.',
    pt: ['O que se aprende', 'O que a pessoa leva do evento.'],
    es: ['Lo que se aprende', 'Lo que la persona se lleva del evento.'],
  }),
  descriptionHtml: description,
};
