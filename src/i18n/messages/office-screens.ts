import { defineMessages } from '../define.ts';

/** The back office's menu. A key is also its screen's address. */
export const screenNames = defineMessages({
  'es-mx': {
    overview: 'Resumen',
    leads: 'Leads',
    outbox: 'Envíos',
    people: 'Datos personales',
    staff: 'Equipo',
    audit: 'Auditoría',
  },
  'pt-br': {
    overview: 'Resumo',
    leads: 'Leads',
    outbox: 'Envios',
    people: 'Dados pessoais',
    staff: 'Equipe',
    audit: 'Auditoria',
  },
});
