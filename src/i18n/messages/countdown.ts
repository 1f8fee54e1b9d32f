import { defineMessages } from '../define.ts';

export const countdownMessages = defineMessages({
  'es-mx': { days: 'días', hours: 'horas', minutes: 'min', seconds: 'seg' },
  'pt-br': { days: 'dias', hours: 'horas', minutes: 'min', seconds: 'seg' },
});
