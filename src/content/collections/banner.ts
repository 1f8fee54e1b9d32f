import { z } from 'zod';
import { localePrefix } from '#src/domain/countries.ts';
import { collection } from '../collection.ts';
import { field, optional, refusal } from '../fields/field.ts';
import { storedAs } from '../fields/groups.ts';
import { picture } from '../fields/media.ts';
import { link, text } from '../fields/plain.ts';
import { copyOf } from '../fields/references.ts';
import { sales } from './sale.ts';
import {
  anyText,
  availability,
  AVAILABILITY,
  backgroundColor,
  checkPeriod,
  id,
  linkLabel,
  off,
  period,
} from './shared.ts';

const banner = {
  ...availability,
  name: field(text, {
    en: "The banner's sentence.",
    pt: ['Frase', 'Aparece na faixa do topo do site.'],
    es: ['Frase', 'Aparece en la franja superior del sitio.'],
  }),
  sale: field(optional(copyOf(sales)), {
    en: 'It supplies the link and dates that the banner leaves out.',
    pt: ['Promoção', 'O link e as datas que ficarem vazios vêm dela.'],
    es: ['Promoción', 'El enlace y las fechas que queden vacíos se toman de ella.'],
  }),
  link: field(optional(link), {
    en: 'Required without a `sale`.',
    pt: ['Link', 'Para onde a faixa leva.'],
    es: ['Enlace', 'A dónde lleva la franja.'],
  }),
  ...{ linkLabel, backgroundColor },
  ...period,
  eternal: field(off, {
    en: 'It never ends. Without a `sale`, give this or `endDate`.',
    pt: ['Sem data de fim', 'Fica no ar até ser removida.'],
    es: ['Sin fecha de fin', 'Se queda hasta que la quites.'],
  }),
};

export const banners = collection({
  name: 'banners',
  label: { en: 'banner', pt: 'Faixa', es: 'Franja' },
  plural: {
    pt: ['Faixas', 'Avisos no topo de todas as páginas, como o de uma promoção.'],
    es: ['Franjas', 'Avisos en la parte superior de todas las páginas, como el de una promoción.'],
  },
  layout: { type: 'keyed', path: 'sale-banners.yaml', isOptional: true },
  fields: banner,
  isOn: ({ saleBanner }) => saleBanner,
  check(given, place) {
    const { sale, eternal, endDate } = given;
    checkPeriod(given, place);
    if (!sale && !given.link) throw refusal(place, 'bannerNeedsLink', 'link');
    if (eternal && endDate) throw refusal(place, 'endAndEternal', 'endDate');
    if (!eternal && !endDate && !sale) throw refusal(place, 'bannerNeedsEnd', 'endDate');
  },
  // The slug is its key, by which a visitor's closing it is remembered.
  stored: storedAs(banner, [...AVAILABILITY, 'sale'], { slug: z.string(), link: z.string() }),
  finish({ sale, ...own }, { country, key }, given) {
    if (given.sale && !sale) return undefined;
    const endDate = own.eternal ? undefined : (own.endDate ?? sale?.endDate);
    return {
      ...own,
      slug: key,
      link: own.link ?? `${localePrefix(country.locale)}/sale/${sale?.slug}`,
      startDate: own.startDate ?? sale?.startDate,
      endDate,
      eternal: !endDate,
    };
  },
});

const branding = {
  id: { ...id, en: 'Unique. The preview asks for it by this number.' },
  active: field(off, {
    en: 'A country can have one active branding.',
    pt: ['Ativa', 'Só uma pode estar ativa em cada país.'],
    es: ['Activa', 'Solo una puede estar activa en cada país.'],
  }),
  title: field(text, {
    en: "The band's heading.",
    pt: ['Título', 'Aparece no topo do catálogo.'],
    es: ['Título', 'Aparece al inicio del catálogo.'],
  }),
  text: field(anyText, {
    en: 'A sentence under it.',
    pt: ['Texto', 'Uma frase abaixo do título.'],
    es: ['Texto', 'Una frase debajo del título.'],
  }),
  backgroundColor: {
    ...backgroundColor,
    en: 'Sand by default. The text turns black or white to stay readable.',
  },
  picture: field(optional(picture), {
    inFile: 'image',
    en: 'A decoration, shown at up to 144 × 88 px.',
    pt: ['Imagem', 'Um enfeite pequeno, ao lado do título.'],
    es: ['Imagen', 'Un adorno pequeño, junto al título.'],
  }),
  link: { ...banner.link, en: 'A path, with `/pt-br` in Brazil, or a web address.' },
  linkLabel,
};

export const brandings = collection({
  name: 'brandings',
  label: { en: 'branding', pt: 'Campanha do catálogo', es: 'Campaña del catálogo' },
  plural: {
    pt: ['Campanhas do catálogo', 'Um destaque no topo do catálogo, para uma data ou um lançamento.'],
    es: ['Campañas del catálogo', 'Un destacado al inicio del catálogo, para una fecha o un lanzamiento.'],
  },
  layout: { type: 'keyed', path: 'brandings.yaml', isOptional: true },
  fields: branding,
  stored: storedAs(branding),
  async finish(own, place) {
    const { byKey } = await place.entriesOf<{ active?: boolean }>('brandings');
    const [first] = byKey.entries().find(([, entry]) => entry?.values.active) ?? [];
    if (own.active && first !== place.key) throw refusal(place, ['alsoActive', first ?? ''], 'active');
    return own;
  },
});
