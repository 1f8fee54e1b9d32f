import { defineMessages } from '../define.ts';

/** What staff call each mail in the outbox. */
export const mailKindNames = defineMessages({
  'es-mx': {
    access: 'Acceso al curso',
    passwordReset: 'Recuperación de contraseña',
    prize: 'Premio de la ruleta',
    'loan.approved': 'Pago diferido aprobado',
    'loan.rejected': 'Pago diferido rechazado',
    'event.registered': 'Registro a un evento',
    'event.waitlisted': 'Lista de espera de un evento',
    'event.promoted': 'Lugar liberado en un evento',
    'event.rescheduled': 'Cambio en un evento',
    'event.cancelled': 'Registro cancelado',
    'event.reminder': 'Recordatorio de un evento',
  },
  'pt-br': {
    access: 'Acesso ao curso',
    passwordReset: 'Recuperação de senha',
    prize: 'Prêmio da roleta',
    'loan.approved': 'Parcelamento aprovado',
    'loan.rejected': 'Parcelamento recusado',
    'event.registered': 'Inscrição em evento',
    'event.waitlisted': 'Lista de espera de evento',
    'event.promoted': 'Vaga liberada em evento',
    'event.rescheduled': 'Mudança em evento',
    'event.cancelled': 'Inscrição cancelada',
    'event.reminder': 'Lembrete de evento',
  },
});
