/** The fields of school.yaml that say how the school looks. */
import { z } from 'zod';
import { paletteOf } from '#src/brand/palette.ts';
import { TYPEFACE_NAMES } from '#src/brand/typefaces.ts';
import { field, optional, withDefault, type Resolving, type StoredOf } from '../fields/field.ts';
import { picture, storedPicture } from '../fields/media.ts';
import { colour, oneOf } from '../fields/plain.ts';
import { groundNeededBy, iconOf, shareCardOf, type Logo } from '../media/brand-pictures.ts';
import type { Picture } from '../media/media.ts';

/** What staff choose a typeface by. */
const CHARACTERS = {
  'pt-br': {
    Figtree: 'Moderna',
    Nunito: 'Arredondada',
    'Space Grotesk': 'Tecnológica',
    Lora: 'Clássica',
    Bitter: 'Robusta',
  },
  'es-mx': {
    Figtree: 'Moderna',
    Nunito: 'Redondeada',
    'Space Grotesk': 'Tecnológica',
    Lora: 'Clásica',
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

interface BrandPictures {
  logo?: Logo | undefined;
  /** Only where the logo cannot be the icon. */
  icon?: Picture | undefined;
  shareImage: Picture;
}

export const storedBrandPictures = {
  logo: z.intersection(storedPicture, z.object({ needs: z.enum(['light', 'dark']).optional() })).optional(),
  icon: storedPicture.optional(),
  shareImage: storedPicture,
};

export async function withBrandPictures<School extends StoredOf<typeof brandFields> & { name: string }>(
  school: School,
  { media }: Resolving,
): Promise<School & BrandPictures> {
  const { name, typeface, shareImage } = school;
  const needs = school.logo && (await groundNeededBy(school.logo, media));
  const logo = school.logo && { ...school.logo, ...(needs && { needs }) };
  const brand = { name, logo, typeface, palette: paletteOf(school) };
  return {
    ...school,
    logo,
    icon: await iconOf(brand, media),
    shareImage: await (shareImage
      ? media.shareCard(shareImage, brand.palette.ground)
      : shareCardOf(brand, media)),
  };
}
