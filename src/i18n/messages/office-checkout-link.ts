import { defineMessages } from '../define.ts';

export const checkoutLinkMessages = defineMessages({
  'es-mx': {
    title: 'Enlace de compra',
    about:
      'Quien lo abre llega directo al pago, con el curso en el carrito. Úsalo en anuncios, e-mails y WhatsApp.',
    course: 'Curso',
    code: 'Cupón (opcional)',
    codeHelp: 'Debe existir en Cupones, en el país del enlace.',
    link: 'Enlace',
  },
  'pt-br': {
    title: 'Link de compra',
    about:
      'Quem abre o link vai direto para o pagamento, com o curso no carrinho. Use em anúncios, e-mails e WhatsApp.',
    course: 'Curso',
    code: 'Cupom (opcional)',
    codeHelp: 'Precisa existir em Cupons, no país do link.',
    link: 'Link',
  },
});
