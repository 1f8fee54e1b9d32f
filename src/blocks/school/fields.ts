import { optionalTitle } from '#src/content/collections/sections.ts';
import { off } from '#src/content/collections/shared.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { field } from '#src/content/fields/field.ts';

export const school = blockType({
  en: "The school's logo, description and figures, from `school.yaml`.",
  pt: ['Sobre a escola', 'O logo, a descrição e os números da escola.'],
  es: ['Sobre la escuela', 'El logo, la descripción y las cifras de la escuela.'],
  fields: {
    awards: field(off, {
      en: 'Adds its awards.',
      pt: ['Mostrar os prêmios', 'Os que estão nos dados da escola.'],
      es: ['Mostrar los premios', 'Los que están en los datos de la escuela.'],
    }),
    awardsTitle: field(optionalTitle, {
      isAdvanced: true,
      en: 'What a screen reader calls their list.',
      pt: ['Nome da lista de prêmios', 'Para leitores de tela.'],
      es: ['Nombre de la lista de premios', 'Para lectores de pantalla.'],
    }),
  },
});
