import { defineMessages } from '../define.ts';

/** What staff type between braces. */
export const placeholderNames = defineMessages({
  'es-mx': {
    name: 'nombre',
    school: 'escuela',
    course: 'curso',
    amount: 'monto',
    deadline: 'vencimiento',
    method: 'medio',
    instalment: 'cuota',
    event: 'evento',
  },
  'pt-br': {
    name: 'nome',
    school: 'escola',
    course: 'curso',
    amount: 'valor',
    deadline: 'vencimento',
    method: 'meio',
    instalment: 'parcela',
    event: 'evento',
  },
});

/** A school can replace each subject and text. */
export const followUpMailMessages = defineMessages({
  'es-mx': {
    abandonedSubject: 'Tu inscripción quedó pendiente',
    abandonedText:
      'Hola, {nombre}:\n\nEmpezaste a inscribirte en {curso}, pero el pago no se completó. Puedes retomarlo desde cualquier dispositivo.\n\nSi tienes alguna duda, responde a este correo.',
    slipSubject: 'Tu {medio} vence pronto',
    slipText:
      'Hola, {nombre}:\n\nTu {medio} por {monto}, para {curso}, vence el {vencimiento}. Después de ese momento ya no podrá usarse.',
    dueSubject: 'Tu mensualidad {cuota} vence pronto',
    dueText: 'Hola, {nombre}:\n\nLa mensualidad {cuota} de {curso}, por {monto}, vence el {vencimiento}.',
    lateSubject: 'Tu mensualidad {cuota} sigue pendiente',
    lateText:
      'Hola, {nombre}:\n\nAún no recibimos la mensualidad {cuota} de {curso}, por {monto}, que venció el {vencimiento}.\n\nSi necesitas ayuda para ponerte al día, responde a este correo.',
    cameSubject: 'Gracias por acompañarnos en {evento}',
    cameText:
      'Hola, {nombre}:\n\nQué gusto contar contigo en {evento}. Si quieres seguir aprendiendo, conoce los cursos de {escuela}.',
    missedSubject: 'Te extrañamos en {evento}',
    missedText:
      'Hola, {nombre}:\n\nTe registraste en {evento}, pero no te vimos en la transmisión. Aún puedes seguir aprendiendo con {escuela}.',
    resume: 'Terminar mi inscripción',
    openSlip: 'Ver cómo pagar',
    payInstalment: 'Pagar la mensualidad',
    seeCourses: 'Ver los cursos',
    seeRecording: 'Ver la grabación',
    hasRecording: 'La grabación ya está disponible.',
    partOf: (part: number, count: number) => `${part} de ${count}`,
    ifPaid: 'Si ya pagaste, ignora este correo: algunos pagos tardan unos días en confirmarse.',
    whyOrder:
      'Recibes este correo porque se inició una compra con esta dirección. Aplican los precios vigentes.',
    whyEvent: 'Recibes este correo porque esta dirección se registró en el evento.',
    unsubscribe: 'Darme de baja',
    trialSubject: (subject: string) => `[Prueba] ${subject}`,
    sampleCourse: 'Curso de ejemplo',
    sampleEvent: 'Webinar de ejemplo',
  },
  'pt-br': {
    abandonedSubject: 'Sua matrícula ficou pela metade',
    abandonedText:
      'Olá, {nome}!\n\nVocê começou a se matricular em {curso}, mas o pagamento não foi concluído. Dá para continuar de onde parou, em qualquer aparelho.\n\nSe ficou alguma dúvida, é só responder a este e-mail.',
    slipSubject: 'Seu {meio} vence em breve',
    slipText:
      'Olá, {nome}!\n\nSeu {meio} de {valor}, referente a {curso}, vence {vencimento}. Depois disso, ele não poderá mais ser pago.',
    dueSubject: 'Sua parcela {parcela} vence em breve',
    dueText: 'Olá, {nome}!\n\nA parcela {parcela} de {curso}, no valor de {valor}, vence {vencimento}.',
    lateSubject: 'Sua parcela {parcela} está em aberto',
    lateText:
      'Olá, {nome}!\n\nAinda não recebemos a parcela {parcela} de {curso}, no valor de {valor}, que venceu {vencimento}.\n\nSe precisar de ajuda para ficar em dia, é só responder a este e-mail.',
    cameSubject: 'Que bom ter você em {evento}',
    cameText:
      'Olá, {nome}!\n\nAgradecemos sua presença em {evento}. Para continuar aprendendo, conheça os nossos cursos.\n\nEquipe {escola}',
    missedSubject: 'Sentimos sua falta em {evento}',
    missedText:
      'Olá, {nome}!\n\nVocê se inscreveu em {evento}, mas não vimos você na transmissão. Ainda dá para aprender com a gente.\n\nEquipe {escola}',
    resume: 'Concluir minha matrícula',
    openSlip: 'Ver como pagar',
    payInstalment: 'Pagar a parcela',
    seeCourses: 'Ver os cursos',
    seeRecording: 'Ver a gravação',
    hasRecording: 'A gravação já está disponível.',
    partOf: (part, count) => `${part} de ${count}`,
    ifPaid: 'Se você já pagou, ignore este e-mail: alguns pagamentos levam dias para compensar.',
    whyOrder:
      'Você recebe este e-mail porque uma compra foi iniciada com este endereço. Valem os preços atuais.',
    whyEvent: 'Você recebe este e-mail porque este endereço foi inscrito no evento.',
    unsubscribe: 'Não quero mais receber',
    trialSubject: (subject) => `[Teste] ${subject}`,
    sampleCourse: 'Curso de exemplo',
    sampleEvent: 'Webinar de exemplo',
  },
});

export const unsubscribeMessages = defineMessages({
  'es-mx': {
    askTitle: '¿Quieres dejar de recibir novedades y ofertas?',
    askText:
      'Seguirás recibiendo los correos sobre tus pagos, tus cursos y los eventos en los que te registres.',
    confirm: 'Darme de baja',
    doneTitle: 'Ya no recibirás novedades ni ofertas',
    undo: 'Fue un error, quiero recibirlas',
    backTitle: 'Volverás a recibir novedades y ofertas',
    deadTitle: 'Este enlace no está activo',
    deadText:
      'Puede estar incompleto, venir de un correo de prueba o ser de alguien cuyos datos ya borramos.',
    toSite: 'Ir al sitio',
  },
  'pt-br': {
    askTitle: 'Quer parar de receber novidades e ofertas?',
    askText:
      'Você continuará recebendo os e-mails sobre seus pagamentos, seus cursos e os eventos em que se inscrever.',
    confirm: 'Parar de receber',
    doneTitle: 'Você não receberá mais novidades e ofertas',
    undo: 'Foi engano, quero receber',
    backTitle: 'Você voltará a receber novidades e ofertas',
    deadTitle: 'Este link não está ativo',
    deadText:
      'Ele pode estar incompleto, ter vindo em um e-mail de teste ou ser de alguém cujos dados já apagamos.',
    toSite: 'Ir para o site',
  },
});
