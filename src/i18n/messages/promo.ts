import { defineMessages } from '../define.ts';

/** One for each result of a promo code. */
export const promoMessages = defineMessages({
  'es-mx': {
    valid: 'El cupón es válido. Agrega un curso para usarlo.',
    exception: 'No pudimos revisar el cupón. Inténtalo de nuevo o contacta a soporte.',
    notFound: 'No encontramos este cupón.',
    exhausted: 'Este cupón ya alcanzó su límite de usos.',
    held: 'Los últimos usos de este cupón están apartados por pedidos sin pagar. Se liberan en menos de una hora.',
    heldByOthers:
      'Los últimos usos de este cupón están apartados con otros e-mails. Usa el de tu pedido, quita el cupón o inténtalo en una hora.',
    notForCourse: (name: string) => `El cupón no es válido para el curso ${name}.`,
    inactive: 'Este cupón no está activo.',
    notStarted: (date: string) => `Este cupón será válido a partir del ${date}.`,
    expired: (date: string) => `Este cupón venció el ${date}.`,
    notForNomenclature: 'El cupón no se puede aplicar a estos productos.',
    smallerDiscount: 'El descuento del cupón es menor que el actual, así que conservas el mejor precio.',
    percent: (percent: number) => `Cupón aplicado: ${percent}% de descuento sobre el precio de lista.`,
    amount: (amount: string) => `Cupón aplicado: ${amount} de descuento sobre el precio de lista.`,
    freeCourse: (name: string) => `Cupón aplicado: ${name} va de regalo.`,
    wonByAnother: 'Este cupón es un premio. Usa el e-mail con el que giraste la ruleta.',
  },
  'pt-br': {
    valid: 'O cupom é válido. Adicione um curso para usá-lo.',
    exception: 'Não foi possível verificar o cupom. Tente de novo ou fale com o suporte.',
    notFound: 'Cupom não encontrado.',
    exhausted: 'Este cupom já atingiu o limite de usos.',
    held: 'Os últimos usos deste cupom estão reservados por pedidos não pagos. Eles são liberados em até uma hora.',
    heldByOthers:
      'Os últimos usos deste cupom estão reservados para outros e-mails. Use o e-mail do seu pedido, remova o cupom ou tente em uma hora.',
    notForCourse: (name) => `O cupom não é válido para o curso ${name}.`,
    inactive: 'Este cupom não está ativo.',
    notStarted: (date) => `Este cupom será válido a partir de ${date}.`,
    expired: (date) => `Este cupom expirou em ${date}.`,
    notForNomenclature: 'O cupom não pode ser aplicado a estes produtos.',
    smallerDiscount: 'O desconto do cupom é menor que o atual, então você fica com o melhor preço.',
    percent: (percent) => `Cupom aplicado: ${percent}% de desconto sobre o preço cheio.`,
    amount: (amount) => `Cupom aplicado: ${amount} de desconto sobre o preço cheio.`,
    freeCourse: (name) => `Cupom aplicado: você ganha ${name} de presente.`,
    wonByAnother: 'Este cupom é um prêmio. Use o e-mail com que você girou a roleta.',
  },
});
