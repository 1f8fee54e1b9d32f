import { defineMessages } from '../define.ts';

export const brandingMessages = defineMessages({
  'es-mx': { preview: 'Vista previa', more: 'Conoce más' },
  'pt-br': { preview: 'Prévia', more: 'Saiba mais' },
});
