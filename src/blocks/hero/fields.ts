import { heroImages } from '#src/content/collections/pages.ts';
import { omissible, title } from '#src/content/collections/sections.ts';
import { off } from '#src/content/collections/shared.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { field } from '#src/content/fields/field.ts';
import { background, button, choice, heading, image, label, points } from '../fields.ts';

export const hero = blockType({
  en: "The top of a page. The first one's title is the page's heading.",
  pt: ['Abertura', 'O topo da página: um título grande, uma imagem e o botão principal.'],
  es: ['Apertura', 'El inicio de la página: un título grande, una imagen y el botón principal.'],
  fields: {
    title,
    text: heading.text,
    label,
    image,
    button: {
      ...omissible(button),
      en: "Left out, a button still leads to the page's form, offer or registration.",
    },
    points,
    layout: choice(
      {
        right: ['Imagem à direita', 'Imagen a la derecha'],
        left: ['Imagem à esquerda', 'Imagen a la izquierda'],
        centre: ['Centralizado', 'Centrado'],
        cover: ['Foto ao fundo', 'Foto de fondo'],
      },
      'right',
      {
        en: 'Where the picture stands. `cover` darkens a photograph and puts it behind the words.',
        pt: ['Disposição', 'Onde fica a imagem em relação ao texto.'],
        es: ['Disposición', 'Dónde queda la imagen con respecto al texto.'],
      },
    ),
    background: background(),
    secondButton: field(omissible(button), {
      isAdvanced: true,
      en: 'A quieter one beside it.',
      pt: ['Segundo botão', 'Mais discreto, ao lado do primeiro.'],
      es: ['Segundo botón', 'Más discreto, junto al primero.'],
    }),
    search: field(off, {
      isAdvanced: true,
      en: "The catalogue's search box, in place of the buttons.",
      pt: ['Busca de cursos', 'Mostra a busca do catálogo no lugar dos botões.'],
      es: ['Buscador de cursos', 'Muestra el buscador del catálogo en lugar de los botones.'],
    }),
    images: field(heroImages, {
      isAdvanced: true,
      en: "In place of `image`, in the page's first hero: up to four, of which each visit shows one.",
      pt: ['Imagens alternadas', 'Até quatro, no lugar da imagem. Cada visita mostra uma delas.'],
      es: ['Imágenes alternadas', 'Hasta cuatro, en lugar de la imagen. Cada visita muestra una de ellas.'],
    }),
  },
});
