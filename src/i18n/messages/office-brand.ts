import { defineMessages } from '../define.ts';

export const brandMessages = defineMessages({
  'es-mx': {
    pick: (field: string) => `Elegir en la paleta: ${field}`,
    clear: (field: string) => `Quitar: ${field}`,
    noColour: 'Automático',
    sample: 'Así se verá',
    heading: 'Aprende a tu ritmo',
    button: 'Quiero inscribirme',
    link: 'Ver los cursos',
    accent: 'Cupos limitados',
    ownTypeface: 'Aplica la tipografía propia, abajo. Quítala para usar una de estas.',
  },
  'pt-br': {
    pick: (field) => `Escolher na paleta: ${field}`,
    clear: (field) => `Remover: ${field}`,
    noColour: 'Automática',
    sample: 'Como vai ficar',
    heading: 'Aprenda no seu ritmo',
    button: 'Quero me inscrever',
    link: 'Ver os cursos',
    accent: 'Vagas limitadas',
    ownTypeface: 'Vale a fonte própria, abaixo. Remova-a para usar uma destas.',
  },
});
