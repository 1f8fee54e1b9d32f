import { defineMessages } from '../define.ts';

export const countryHintMessages = defineMessages({
  'es-mx': {
    label: 'Sitio de tu país',
    text: 'Tenemos un sitio para tu país, con precios en tu moneda.',
    go: (site: string) => `Ir a ${site}`,
    stay: 'Seguir aquí',
  },
  'pt-br': {
    label: 'Site do seu país',
    text: 'Temos um site para o seu país, com preços na sua moeda.',
    go: (site: string) => `Ir para ${site}`,
    stay: 'Continuar aqui',
  },
});
