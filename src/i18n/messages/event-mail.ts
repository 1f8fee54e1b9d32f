import { defineMessages } from '../define.ts';

export const eventMailMessages = defineMessages({
  'es-mx': {
    registeredSubject: (event: string) => `Registro confirmado: ${event}`,
    registeredOpening: 'Ya tienes tu lugar. Abre el archivo adjunto para agregar el evento a tu calendario.',
    waitlistedSubject: (event: string) => `Estás en la lista de espera: ${event}`,
    waitlistedOpening: 'Por ahora no quedan lugares. Te escribiremos en cuanto se libere uno para ti.',
    promotedSubject: (event: string) => `Se liberó un lugar para ti: ${event}`,
    promotedOpening:
      'Saliste de la lista de espera y tu lugar está confirmado. Abre el archivo adjunto para agregar el evento a tu calendario.',
    rescheduledSubject: (event: string) => `Hay cambios en el programa: ${event}`,
    rescheduledOpening:
      'Tu lugar sigue reservado, pero cambió el horario o la sede. Abre el archivo adjunto para actualizar tu calendario.',
    cancelledSubject: (event: string) => `Registro cancelado: ${event}`,
    cancelledOpening: 'Tu registro quedó cancelado y ya no recibirás recordatorios de este evento.',
    reminderSubject: (topic: string) => `Ya falta poco: ${topic}`,
    reminderOpening: (event: string) => `Te esperamos en “${event}”.`,
    open: 'Abrir el evento',
    personalLink:
      'Este enlace es solo tuyo y funciona en cualquier dispositivo. Si no puedes asistir, ábrelo y cancela tu registro.',
    comeBack: 'Si cambias de idea, puedes registrarte de nuevo en la página del evento.',
  },
  'pt-br': {
    registeredSubject: (event) => `Inscrição confirmada: ${event}`,
    registeredOpening: 'Sua vaga está garantida. Abra o anexo para adicionar o evento à sua agenda.',
    waitlistedSubject: (event) => `Você está na lista de espera: ${event}`,
    waitlistedOpening: 'Por enquanto não há vagas. Avisaremos assim que abrir uma para você.',
    promotedSubject: (event) => `Abriu uma vaga para você: ${event}`,
    promotedOpening:
      'Você saiu da lista de espera e sua vaga está confirmada. Abra o anexo para adicionar o evento à sua agenda.',
    rescheduledSubject: (event) => `A programação mudou: ${event}`,
    rescheduledOpening:
      'Sua vaga continua garantida, mas o horário ou o local mudou. Abra o anexo para atualizar sua agenda.',
    cancelledSubject: (event) => `Inscrição cancelada: ${event}`,
    cancelledOpening: 'Sua inscrição foi cancelada, e você não vai mais receber lembretes deste evento.',
    reminderSubject: (topic) => `Falta pouco: ${topic}`,
    reminderOpening: (event) => `Esperamos você em “${event}”.`,
    open: 'Abrir o evento',
    personalLink:
      'Este link é só seu e funciona em qualquer aparelho. Se não puder participar, abra-o e cancele sua inscrição.',
    comeBack: 'Se mudar de ideia, você pode se inscrever de novo na página do evento.',
  },
});
