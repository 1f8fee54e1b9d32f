import { blockType } from '#src/content/fields/blocks.ts';

export const payments = blockType({
  en: 'The card brands, and what `school.yaml` promises of instalments. It shows once there is a course.',
  pt: ['Formas de pagamento', 'As bandeiras de cartão e o parcelamento que está nos dados da escola.'],
  es: ['Formas de pago', 'Las tarjetas aceptadas y las mensualidades que están en los datos de la escuela.'],
  fields: {},
});
