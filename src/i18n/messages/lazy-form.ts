import { defineMessages } from '../define.ts';

export const lazyFormMessages = defineMessages({
  'es-mx': {
    notLoaded: 'No pudimos cargar el formulario.',
    reload: 'Recargar la página',
    crashed: 'Algo falló en esta parte de la página. Lo que escribiste no se perdió.',
    tryAgain: 'Intentar de nuevo',
  },
  'pt-br': {
    notLoaded: 'Não conseguimos carregar o formulário.',
    reload: 'Recarregar a página',
    crashed: 'Algo deu errado nesta parte da página. O que você digitou não se perdeu.',
    tryAgain: 'Tentar de novo',
  },
});
