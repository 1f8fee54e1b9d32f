import { defineMessages, plural } from '../define.ts';

/** The counts that change as a visitor filters, and so are also sent to the browser. */
export const resultMessages = defineMessages({
  'es-mx': {
    courses: plural('curso', 'cursos'),
    professions: plural('profesión', 'profesiones'),
    filters: plural('filtro', 'filtros'),
    show: (courses: string) => `Ver ${courses}`,
    clear: (filters: string) => `Quitar ${filters}`,
    page: (page: number) => `Página ${page}`,
    nextPage: 'Siguiente',
  },
  'pt-br': {
    courses: plural('curso', 'cursos'),
    professions: plural('profissão', 'profissões'),
    filters: plural('filtro', 'filtros'),
    show: (courses) => `Ver ${courses}`,
    clear: (filters) => `Limpar ${filters}`,
    page: (page) => `Página ${page}`,
    nextPage: 'Próxima',
  },
});
