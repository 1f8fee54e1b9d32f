import { defineMessages } from '../define.ts';

/** What staff call each mail in the outbox. */
export const mailKindNames = defineMessages({
  'es-mx': {
    access: 'Acceso al curso',
    passwordReset: 'Recuperación de contraseña',
    addressProof: 'Confirmación del correo',
    prize: 'Premio de la ruleta',
    refund: 'Reembolso',
    'loan.approved': 'Pago diferido aprobado',
    'loan.rejected': 'Pago diferido rechazado',
    'event.registered': 'Registro a un evento',
    'event.waitlisted': 'Lista de espera de un evento',
    'event.promoted': 'Lugar liberado en un evento',
    'event.rescheduled': 'Cambio en un evento',
    'event.cancelled': 'Registro cancelado',
    'event.calledOff': 'Evento cancelado',
    'event.displaced': 'Lugar sin confirmar',
    'event.reminder': 'Recordatorio de un evento',
  },
  'pt-br': {
    access: 'Acesso ao curso',
    passwordReset: 'Recuperação de senha',
    addressProof: 'Confirmação do e-mail',
    prize: 'Prêmio da roleta',
    refund: 'Reembolso',
    'loan.approved': 'Parcelamento aprovado',
    'loan.rejected': 'Parcelamento recusado',
    'event.registered': 'Inscrição em evento',
    'event.waitlisted': 'Lista de espera de evento',
    'event.promoted': 'Vaga liberada em evento',
    'event.rescheduled': 'Mudança em evento',
    'event.cancelled': 'Inscrição cancelada',
    'event.calledOff': 'Evento cancelado',
    'event.displaced': 'Vaga não confirmada',
    'event.reminder': 'Lembrete de evento',
  },
});
