import { defineMessages } from '../define.ts';

export const chosenCourseMessages = defineMessages({
  'es-mx': { course: 'Te interesa:', remove: 'Quitar el curso' },
  'pt-br': { course: 'Seu interesse:', remove: 'Remover o curso' },
});
