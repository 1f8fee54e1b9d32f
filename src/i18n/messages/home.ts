import { defineMessages } from '../define.ts';

export const homeMessages = defineMessages({
  'es-mx': {
    chooseCourse: 'Elige tu curso',
    talkToUs: 'Habla con un asesor',
    directions: '¿Qué quieres aprender?',
    comingSoon: 'Próximamente',
    featured: 'Cursos destacados',
    onlyCourse: 'Conoce el curso',
    seeAll: 'Ver todos los cursos',
    testimonials: 'Historias de quienes ya empezaron',
    watch: 'Ver video',
    watchStory: (name: string) => `Ver video: la historia de ${name}`,
    previous: 'Anterior',
    next: 'Siguiente',
    about: 'Sobre nosotros',
  },
  'pt-br': {
    chooseCourse: 'Escolha seu curso',
    talkToUs: 'Fale com um consultor',
    directions: 'O que você quer aprender?',
    comingSoon: 'Em breve',
    featured: 'Cursos em destaque',
    onlyCourse: 'Conheça o curso',
    seeAll: 'Ver todos os cursos',
    testimonials: 'Histórias de quem já começou',
    watch: 'Ver vídeo',
    watchStory: (name) => `Ver vídeo: a história de ${name}`,
    previous: 'Anterior',
    next: 'Próximo',
    about: 'Sobre nós',
  },
});
