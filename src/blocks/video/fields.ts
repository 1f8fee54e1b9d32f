import { blockType } from '#src/content/fields/blocks.ts';
import { field } from '#src/content/fields/field.ts';
import { video as file } from '#src/content/fields/media.ts';
import { background, heading, image } from '../fields.ts';

export const video = blockType({
  en: 'A video that loads only when it is pressed.',
  pt: ['Vídeo', 'Do YouTube, do Vimeo ou um arquivo. Só carrega quando alguém aperta o play.'],
  es: ['Video', 'De YouTube, de Vimeo o un archivo. Solo se carga cuando alguien le da play.'],
  fields: {
    ...heading,
    video: field(file, {
      en: "A file, YouTube and Vimeo play in the page. Another service's opens in a new tab.",
      pt: ['Vídeo', 'Cole o link ou envie um arquivo.'],
      es: ['Video', 'Pega el enlace o sube un archivo.'],
    }),
    image: field(image, {
      en: 'It stands there until the video plays.',
      pt: ['Capa', 'Aparece até o vídeo começar.'],
      es: ['Portada', 'Aparece hasta que empieza el video.'],
    }),
    background: background(),
  },
});
