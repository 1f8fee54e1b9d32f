import { defineMessages } from '../define.ts';

export const lazyFormMessages = defineMessages({
  'es-mx': { notLoaded: 'No pudimos cargar el formulario.', reload: 'Recargar la página' },
  'pt-br': { notLoaded: 'Não conseguimos carregar o formulário.', reload: 'Recarregar a página' },
});
