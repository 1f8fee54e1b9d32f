import { defineMessages } from '../define.ts';

export const wheelMessages = defineMessages({
  'es-mx': {
    title: 'Gira y descubre tu premio',
    text: 'Tienes un giro. El cupón te llega por e-mail.',
    prizes: 'Premios',
    submit: 'Girar la ruleta',
    spinning: 'La ruleta está girando…',
    won: 'Tu premio',
    mailed: 'Tu cupón va por e-mail, con un enlace que lo guarda en tu carrito. Búscalo en:',
    wrongAddress: 'Me equivoqué de e-mail',
    inBasket: 'Ya guardamos el cupón en tu carrito. Al pagar, usa el mismo e-mail.',
    choose: 'Elegir mi curso',
    claim: 'Obtener mi curso',
  },
  'pt-br': {
    title: 'Gire e descubra o seu prêmio',
    text: 'Você tem um giro. O cupom chega por e-mail.',
    prizes: 'Prêmios',
    submit: 'Girar a roleta',
    spinning: 'A roleta está girando…',
    won: 'Seu prêmio',
    mailed: 'Seu cupom vai por e-mail, com um link que o coloca no seu carrinho. Procure em:',
    wrongAddress: 'Errei o e-mail',
    inBasket: 'O cupom já está no seu carrinho. Na hora de pagar, use o mesmo e-mail.',
    choose: 'Escolher meu curso',
    claim: 'Resgatar meu curso',
  },
});
