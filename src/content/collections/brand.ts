/** The fields of school.yaml that say how the school looks. */
import { createRequire } from 'node:module';
import { z } from 'zod';
import type { Face } from '#src/brand/font-faces.ts';
import { paletteOf } from '#src/brand/palette.ts';
import { fontFileOf, TYPEFACE_NAMES, TYPEFACES } from '#src/brand/typefaces.ts';
import { field, optional, withDefault, type Resolving, type StoredOf } from '../fields/field.ts';
import { font, picture, storedPicture } from '../fields/media.ts';
import { colour, oneOf } from '../fields/plain.ts';
import type { Logo } from '../media/brand-pictures.ts';
import type { Picture } from '../media/media.ts';

/** What staff choose a typeface by. */
const CHARACTERS = {
  'pt-br': {
    Figtree: 'Moderna',
    Nunito: 'Arredondada',
    'Space Grotesk': 'Tecnológica',
    Literata: 'Clássica',
    Bitter: 'Robusta',
  },
  'es-mx': {
    Figtree: 'Moderna',
    Nunito: 'Redondeada',
    'Space Grotesk': 'Tecnológica',
    Literata: 'Clásica',
    Bitter: 'Robusta',
  },
};

export const brandFields = {
  logo: field(optional(picture), {
    en: 'A square one stands beside the name, and a wide one in its place. See [Brand](brand.md).',
    pt: ['Logotipo', 'Se for quadrado, aparece ao lado do nome. Se for horizontal, no lugar dele.'],
    es: ['Logotipo', 'Si es cuadrado, aparece junto al nombre. Si es horizontal, en su lugar.'],
  }),
  brandColor: field(optional(colour), {
    en: 'Any colour. Buttons, links and backgrounds are worked out from it.',
    pt: ['Cor da marca', 'Vale qualquer cor. Botões, links e fundos saem dela, sempre legíveis.'],
    es: [
      'Color de la marca',
      'Sirve cualquier color. De él salen botones, enlaces y fondos, siempre legibles.',
    ],
  }),
  secondColor: field(optional(colour), {
    en: 'For accents. A shade of the first by default.',
    pt: ['Segunda cor', 'Para os destaques. Se ficar vazia, vale um tom da primeira.'],
    es: ['Segundo color', 'Para los detalles. Si queda vacío, se usa un tono del primero.'],
  }),
  typeface: field(
    withDefault(
      oneOf(TYPEFACE_NAMES, (locale) => CHARACTERS[locale]),
      'Figtree',
    ),
    {
      en: 'For headings and text.',
      pt: ['Fonte', 'A letra dos títulos e dos textos.'],
      es: ['Tipografía', 'La letra de los títulos y de los textos.'],
    },
  ),
  typefaceFile: field(optional(font), {
    en: 'A font file of your own, in place of `typeface`: WOFF2, WOFF, TTF or OTF.',
    pt: [
      'Fonte própria',
      'Vale no lugar da fonte acima. Envie a versão variável ou a regular, com licença para uso em sites.',
    ],
    es: [
      'Tipografía propia',
      'Se usa en lugar de la de arriba. Sube la versión variable o la regular, con licencia para sitios web.',
    ],
  }),
  boldTypefaceFile: field(optional(font), {
    en: 'The bold of `typefaceFile`, if that is not a variable font.',
    pt: ['Negrito da fonte própria', 'Só é preciso se a fonte não for variável.'],
    es: ['Negrita de la tipografía propia', 'Solo hace falta si la tipografía no es variable.'],
  }),
  shareImage: field(optional(picture), {
    en: 'What social networks show for a page with no picture of its own. By default, the logo or the name on the brand colour.',
    pt: [
      'Imagem para redes sociais',
      'Aparece ao compartilhar uma página sem imagem própria. Se ficar vazia, criamos uma com a sua marca.',
    ],
    es: [
      'Imagen para redes sociales',
      'Aparece al compartir una página sin imagen propia. Si queda vacía, creamos una con tu marca.',
    ],
  }),
};

interface BrandFiles {
  /** The file of `typeface`, unless the school has its own. */
  bundledFace?: Face | undefined;
  logo?: Logo | undefined;
  /** Only where the logo cannot be the icon. */
  icon?: Picture | undefined;
  shareImage: Picture;
}

export const storedBrandFiles = {
  bundledFace: font.stored.optional(),
  logo: z.intersection(storedPicture, z.object({ needs: z.enum(['light', 'dark']).optional() })).optional(),
  icon: storedPicture.optional(),
  shareImage: storedPicture,
};

export async function withBrandFiles<School extends StoredOf<typeof brandFields> & { name: string }>(
  school: School,
  { media }: Resolving,
): Promise<School & BrandFiles> {
  const { name, typeface, typefaceFile, shareImage } = school;
  // A build reads this file too, and need not wait for sharp and the HTTP client to load.
  const { groundNeededBy, iconOf, shareCardOf } = await import('../media/brand-pictures.ts');
  const bundled = createRequire(import.meta.url).resolve(fontFileOf(typeface));
  const regular = typefaceFile ?? (await media.font(bundled, TYPEFACES[typeface].heaviest));
  const face = (typefaceFile && school.boldTypefaceFile) ?? regular;
  const needs = school.logo && (await groundNeededBy(school.logo, media));
  const logo = school.logo && { ...school.logo, ...(needs && { needs }) };
  const brand = { name, logo, face, palette: paletteOf(school) };
  return {
    ...school,
    bundledFace: typefaceFile ? undefined : regular,
    logo,
    icon: await iconOf(brand, media),
    shareImage: await (shareImage
      ? media.shareCard(shareImage, brand.palette.ground)
      : shareCardOf(brand, media)),
  };
}
