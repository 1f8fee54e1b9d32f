import { collection } from '../collection.ts';
import { field, optional } from '../fields/field.ts';
import { group, storedAs } from '../fields/groups.ts';
import { text, wholeNumber } from '../fields/plain.ts';

const point = group({
  x: field(wholeNumber(0, 100), {
    en: 'Percent from the left.',
    pt: ['Horizontal', 'De 0, à esquerda, a 100, à direita.'],
    es: ['Horizontal', 'De 0, a la izquierda, a 100, a la derecha.'],
  }),
  y: field(wholeNumber(0, 100), {
    en: 'Percent from the top.',
    pt: ['Vertical', 'De 0, em cima, a 100, embaixo.'],
    es: ['Vertical', 'De 0, arriba, a 100, abajo.'],
  }),
});

const fields = {
  alt: field(optional(text), {
    inFile: 'description',
    en: "What it shows, for those who cannot see it. The entry's key is the picture's path, as `images/team.jpg`.",
    pt: ['Descrição', 'O que a imagem mostra, para leitores de tela e para o Google.'],
    es: ['Descripción', 'Lo que muestra la imagen, para lectores de pantalla y para Google.'],
  }),
  focus: field(optional(point), {
    en: 'A photograph is cropped around it. Its centre by default.',
    pt: ['Ponto de foco', 'A parte da foto que nunca é cortada.'],
    es: ['Punto de enfoque', 'La parte de la foto que nunca se recorta.'],
  }),
};

/** What is said of a picture once, wherever it is used. */
export const pictures = collection({
  name: 'pictures',
  label: { en: 'picture', pt: 'Imagem', es: 'Imagen' },
  layout: { type: 'keyed', path: 'pictures.yaml', isOptional: true },
  fields,
  stored: storedAs(fields),
});
