import { defineMessages } from '../define.ts';

export const blogMessages = defineMessages({
  'es-mx': {
    all: 'Todos',
    lists: 'Artículos por área',
    latest: 'Lo más reciente del blog',
    seeAll: 'Ver todos los artículos',
    read: 'Leer el artículo',
    more: 'Sigue leyendo',
    courses: 'Cursos para profundizar',
    feed: 'Suscríbete por RSS',
    table: 'Tabla',
    by: (author: string) => `Por ${author}`,
    minutes: (minutes: number) => `${minutes} min de lectura`,
    feedTitle: (school: string) => `Blog de ${school}`,
    directionTitle: (direction: string) => `${direction}: artículos y guías`,
    directionText: (direction: string) =>
      `Consejos prácticos para empezar y crecer en el área de ${direction}.`,
  },
  'pt-br': {
    all: 'Todos',
    lists: 'Artigos por área',
    latest: 'Novidades do blog',
    seeAll: 'Ver todos os artigos',
    read: 'Ler o artigo',
    more: 'Continue lendo',
    courses: 'Cursos para se aprofundar',
    feed: 'Assine por RSS',
    table: 'Tabela',
    by: (author) => `Por ${author}`,
    minutes: (minutes) => `${minutes} min de leitura`,
    feedTitle: (school) => `Blog ${school}`,
    directionTitle: (direction) => `${direction}: artigos e guias`,
    directionText: (direction) => `Dicas práticas para começar e crescer na área de ${direction}.`,
  },
});
