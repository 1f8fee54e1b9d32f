import { omissible, title } from '#src/content/collections/sections.ts';
import { off } from '#src/content/collections/shared.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { field } from '#src/content/fields/field.ts';
import { anyNumberOf, group } from '#src/content/fields/groups.ts';
import { picture } from '#src/content/fields/media.ts';
import { background, button, choice, heading, image, label, points } from '../fields.ts';

const heroPicture = group({
  mobile: field(picture, {
    en: 'For phones.',
    pt: ['No celular', 'A imagem para telas estreitas.'],
    es: ['En el celular', 'La imagen para pantallas angostas.'],
  }),
  desktop: field(picture, {
    en: 'For wide screens.',
    pt: ['No computador', 'A imagem para telas largas.'],
    es: ['En la computadora', 'La imagen para pantallas anchas.'],
  }),
});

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
    toCatalogue: field(off, {
      isAdvanced: true,
      en: 'What it leaves out comes from the school: buttons to the catalogue and the form, the promises, and a pattern for a picture. Until there is a course, it says that they are coming.',
      pt: ['Levar aos cursos', 'Põe botões para o catálogo e o formulário, e as garantias da escola.'],
      es: ['Llevar a los cursos', 'Pone botones al catálogo y al formulario, y las garantías de la escuela.'],
    }),
    search: field(off, {
      isAdvanced: true,
      en: "The catalogue's search box, in place of the buttons.",
      pt: ['Busca de cursos', 'Mostra a busca do catálogo no lugar dos botões.'],
      es: ['Buscador de cursos', 'Muestra el buscador del catálogo en lugar de los botones.'],
    }),
    images: field(anyNumberOf(heroPicture, 4), {
      isAdvanced: true,
      en: "In place of `image`, in the page's first hero: up to four, of which each visit shows one.",
      pt: ['Imagens alternadas', 'Até quatro, no lugar da imagem. Cada visita mostra uma delas.'],
      es: ['Imágenes alternadas', 'Hasta cuatro, en lugar de la imagen. Cada visita muestra una de ellas.'],
    }),
  },
});
