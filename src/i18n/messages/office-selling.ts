import { defineMessages } from '../define.ts';

export const sellingRefusals = defineMessages({
  'es-mx': {
    notSeen: 'Otro asesor ya tomó este contacto, o su ficha ya no existe.',
    alreadyTaken: 'Este contacto ya tiene asesor.',
    needsLogin: 'Solo alguien del equipo puede tomar un contacto.',
    notSeller: 'Elige a un asesor, gerente o administrador que siga en el equipo.',
    sameSeller: 'Elige a otra persona.',
    notConsultant: 'Solo los asesores tienen países, turno y límite de descuento.',
    countryLeft: 'La escuela no vende en ese país.',
    notOnSale: (course: string) =>
      `${course} no tiene inscripciones abiertas. Solo un gerente puede ofrecerlo.`,
    nothingToPay: 'Este curso es gratis, así que no necesita una oferta.',
    noDiscount: (price: string) =>
      `No puedes bajar del precio del sitio, ${price}. Pídele un descuento a un gerente.`,
    overLimit: (percent: number, price: string) =>
      `Tu límite es ${percent}% sobre el precio del sitio: el total mínimo es ${price}.`,
    notYourOffer: 'Solo un gerente puede cancelar esta oferta.',
    hasPayment: 'Esta oferta tiene un pago hecho o en camino. Solo un gerente puede cancelarla, en Pedidos.',
    notOpen: 'Esta oferta ya venció.',
  },
  'pt-br': {
    notSeen: 'Outro consultor já assumiu este contato, ou a ficha dele não existe mais.',
    alreadyTaken: 'Este contato já tem consultor.',
    needsLogin: 'Só alguém da equipe pode assumir um contato.',
    notSeller: 'Escolha um consultor, gerente ou administrador que ainda esteja na equipe.',
    sameSeller: 'Escolha outra pessoa.',
    notConsultant: 'Só consultores têm países, rodízio e limite de desconto.',
    countryLeft: 'A escola não vende nesse país.',
    notOnSale: (course) => `${course} não está com inscrições abertas. Só um gerente pode oferecê-lo.`,
    nothingToPay: 'Este curso é gratuito, então não precisa de oferta.',
    noDiscount: (price) => `Você não pode baixar do preço do site, ${price}. Peça um desconto a um gerente.`,
    overLimit: (percent, price) =>
      `Seu limite é de ${percent}% sobre o preço do site: o total mínimo é ${price}.`,
    notYourOffer: 'Só um gerente pode cancelar esta oferta.',
    hasPayment: 'Esta oferta tem um pagamento feito ou a caminho. Só um gerente pode cancelá-la, em Pedidos.',
    notOpen: 'Esta oferta já venceu.',
  },
});
