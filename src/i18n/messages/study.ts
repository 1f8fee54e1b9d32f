import { defineMessages } from '../define.ts';

/** What a course's owner sees in place of an offer. */
export const studyMessages = defineMessages({
  'es-mx': { study: 'Estudiar', yours: 'Ya es tuyo' },
  'pt-br': { study: 'Estudar', yours: 'Já é seu' },
});
