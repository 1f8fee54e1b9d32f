import { defineMessages } from '../define.ts';

/** The back office's menu. A key is also its screen's address. */
export const screenNames = defineMessages({
  'es-mx': {
    overview: 'Resumen',
    leads: 'Leads',
    orders: 'Pedidos',
    loans: 'Pagos diferidos',
    codes: 'Cupones',
    events: 'Eventos',
    publishing: 'Publicación',
    outbox: 'Envíos',
    people: 'Datos personales',
    staff: 'Equipo',
    audit: 'Auditoría',
  },
  'pt-br': {
    overview: 'Resumo',
    leads: 'Leads',
    orders: 'Pedidos',
    loans: 'Parcelamentos',
    codes: 'Cupons',
    events: 'Eventos',
    publishing: 'Publicação',
    outbox: 'Envios',
    people: 'Dados pessoais',
    staff: 'Equipe',
    audit: 'Auditoria',
  },
});
