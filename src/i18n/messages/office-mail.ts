import { defineMessages } from '../define.ts';

const some = (count: number, one: string, many: string): string =>
  count === 1 ? one : many.replace('#', String(count));

/** The outbox, and the warnings about it. */
export const officeMailMessages = defineMessages({
  'es-mx': {
    about: (days: number) =>
      `Los correos y los mensajes al CRM de todos los países. Lo entregado se borra a los ${days} días.`,
    queue: 'Bandeja de salida',
    empty: 'No hay mensajes aquí. Aparecen cuando alguien compra, se registra o deja sus datos.',
    message: 'Mensaje',
    kind: 'Tipo',
    whatNext: 'Situación',
    none: 'Sin envío',
    pending: 'En cola',
    sent: 'Entregado',
    dead: 'Falló',
    expired: 'Vencido',
    soon: 'Sale en un momento.',
    nextTry: (moment: string) => `Próximo intento: ${moment}`,
    droppedAt: (moment: string) => `Se descarta si no sale antes del ${moment}`,
    noMoreTries: 'Solo sale si lo reenvías.',
    tooLate: 'Se descartó porque habría llegado demasiado tarde.',
    replay: 'Reenviar',
    replayAll: 'Reenviar los fallidos',
    replaysOne: 'El mensaje vuelve a la cola y sale con la configuración actual.',
    replaysAll: 'Todos los mensajes que fallaron, de todos los países, vuelven a la cola.',
    mayFailAgain: 'Si la causa sigue ahí, el envío volverá a fallar.',
    lateIsDropped: 'Un correo que ya venció se descarta, sin enviarse.',
    replayed: (count: number) =>
      count
        ? some(count, 'Un mensaje volvió a la cola.', '# mensajes volvieron a la cola.')
        : 'No había mensajes fallidos.',
    sendOlder: 'Enviar los anteriores al CRM',
    aboutOlder: (count: number) =>
      some(
        count,
        'Un lead de este país se guardó antes de conectar el CRM.',
        '# leads de este país se guardaron antes de conectar el CRM.',
      ),
    olderGo: 'Cada lead sale una sola vez, con su fecha original. Los filtros de la lista no cuentan.',
    olderMayBeContacted: 'Las automatizaciones del CRM pueden escribirles a estas personas.',
    keptMail: 'Correos guardados',
    noKeptMail: 'Aquí se guardan los correos cuando no hay un servidor de correo configurado.',
    recipient: 'Para',
    subject: 'Asunto',
    downloadMail: 'Descargar el correo',
    warnings: 'Envíos que necesitan atención',
    mailStuck: (count: number, since: string) =>
      `${some(count, 'Un correo espera', '# correos esperan')} desde el ${since}`,
    crmStuck: (count: number, since: string) =>
      `${some(count, 'Un mensaje al CRM espera', '# mensajes al CRM esperan')} desde el ${since}`,
    conversions: 'Conversiones',
    adsStuck: (count: number, since: string) =>
      `${some(count, 'Una conversión para Meta o Google espera', '# conversiones para Meta o Google esperan')} desde el ${since}`,
    keepsTrying: 'Seguimos intentando.',
    deadForCrm: (count: number) => some(count, 'Un mensaje no llegó al CRM', '# mensajes no llegaron al CRM'),
    deadMail: (count: number, days: number) =>
      `${some(count, 'Un correo falló', '# correos fallaron')} en los últimos ${days} días`,
    expiredMail: (count: number, days: number) =>
      `${some(count, 'Un correo venció', '# correos vencieron')} sin enviarse en los últimos ${days} días`,
    proxyUncounted: 'Falta configurar TRUST_PROXY_HOPS',
    aboutProxy:
      'El sitio parece estar detrás de un proxy. Sigue vendiendo, pero los leads guardan la dirección IP del proxy. Pide a quien administra el servidor que indique ahí cuántos proxies hay, o 0 si no hay ninguno.',
  },
  'pt-br': {
    about: (days) =>
      `Os e-mails e as mensagens para o CRM de todos os países. O que foi entregue é apagado após ${days} dias.`,
    queue: 'Caixa de saída',
    empty: 'Nenhuma mensagem aqui. Elas aparecem quando alguém compra, se inscreve ou deixa seus dados.',
    message: 'Mensagem',
    kind: 'Tipo',
    whatNext: 'Andamento',
    none: 'Sem envio',
    pending: 'Na fila',
    sent: 'Entregue',
    dead: 'Falhou',
    expired: 'Expirou',
    soon: 'Sai em instantes.',
    nextTry: (moment) => `Próxima tentativa: ${moment}`,
    droppedAt: (moment) => `Será descartado se não sair até ${moment}`,
    noMoreTries: 'Só sai se você reenviar.',
    tooLate: 'Foi descartado porque chegaria tarde demais.',
    replay: 'Reenviar',
    replayAll: 'Reenviar os que falharam',
    replaysOne: 'A mensagem volta para a fila e sai com a configuração atual.',
    replaysAll: 'Todas as mensagens que falharam, de todos os países, voltam para a fila.',
    mayFailAgain: 'Se a causa continuar, o envio falha de novo.',
    lateIsDropped: 'Um e-mail que já expirou é descartado, sem ser enviado.',
    replayed: (count) =>
      count
        ? some(count, 'Uma mensagem voltou para a fila.', '# mensagens voltaram para a fila.')
        : 'Nenhuma mensagem havia falhado.',
    sendOlder: 'Enviar os anteriores ao CRM',
    aboutOlder: (count) =>
      some(
        count,
        'Um lead deste país foi salvo antes de o CRM ser conectado.',
        '# leads deste país foram salvos antes de o CRM ser conectado.',
      ),
    olderGo: 'Cada lead segue uma única vez, com a data original. Os filtros da lista não contam.',
    olderMayBeContacted: 'As automações do CRM podem escrever para essas pessoas.',
    keptMail: 'E-mails guardados',
    noKeptMail: 'Os e-mails ficam guardados aqui quando não há um servidor de e-mail configurado.',
    recipient: 'Para',
    subject: 'Assunto',
    downloadMail: 'Baixar o e-mail',
    warnings: 'Envios que precisam de atenção',
    mailStuck: (count, since) => `${some(count, 'Um e-mail espera', '# e-mails esperam')} desde ${since}`,
    crmStuck: (count, since) =>
      `${some(count, 'Uma mensagem para o CRM espera', '# mensagens para o CRM esperam')} desde ${since}`,
    conversions: 'Conversões',
    adsStuck: (count, since) =>
      `${some(count, 'Uma conversão para a Meta ou o Google espera', '# conversões para a Meta ou o Google esperam')} desde ${since}`,
    keepsTrying: 'Continuamos tentando.',
    deadForCrm: (count) => some(count, 'Uma mensagem não chegou ao CRM', '# mensagens não chegaram ao CRM'),
    deadMail: (count, days) =>
      `${some(count, 'Um e-mail falhou', '# e-mails falharam')} nos últimos ${days} dias`,
    expiredMail: (count, days) =>
      `${some(count, 'Um e-mail expirou', '# e-mails expiraram')} sem sair nos últimos ${days} dias`,
    proxyUncounted: 'Falta configurar TRUST_PROXY_HOPS',
    aboutProxy:
      'O site parece estar atrás de um proxy. Ele continua vendendo, mas os leads guardam o endereço IP do proxy. Peça a quem cuida do servidor que informe ali quantos proxies existem, ou 0 se não houver nenhum.',
  },
});

/** Why an attempt failed. */
export const deliveryFailures = defineMessages({
  'es-mx': {
    mailLogin: 'El servidor de correo rechaza el usuario o la contraseña de SMTP_URL.',
    mailEncryption: 'El servidor de correo no ofrece una conexión segura.',
    mailRefused: 'El servidor de correo no aceptó el envío.',
    mailAway: 'El servidor de correo no responde.',
    crmRefused: 'El CRM no aceptó el envío.',
    crmAway: 'El CRM no responde.',
    crmUnset: 'La dirección del CRM ya no está configurada.',
    adsRefused: 'La plataforma no aceptó el envío. Revisa el ID y la clave de acceso.',
    adsAway: 'La plataforma no responde.',
    adsUnset:
      'Falta la clave de acceso de la plataforma. Pide a quien administra el servidor que la configure.',
    own: 'Hubo un error en el servidor del sitio.',
    code: (code: string) => `Código\u00a0${code}.`,
  },
  'pt-br': {
    mailLogin: 'O servidor de e-mail recusa o usuário ou a senha de SMTP_URL.',
    mailEncryption: 'O servidor de e-mail não oferece uma conexão segura.',
    mailRefused: 'O servidor de e-mail não aceitou o envio.',
    mailAway: 'O servidor de e-mail não responde.',
    crmRefused: 'O CRM não aceitou o envio.',
    crmAway: 'O CRM não responde.',
    crmUnset: 'O endereço do CRM não está mais configurado.',
    adsRefused: 'A plataforma não aceitou o envio. Confira o ID e a chave de acesso.',
    adsAway: 'A plataforma não responde.',
    adsUnset: 'Falta a chave de acesso da plataforma. Peça a quem cuida do servidor que a configure.',
    own: 'Houve um erro no servidor do site.',
    code: (code) => `Código\u00a0${code}.`,
  },
});

/** What each of the CRM's endpoints is sent. */
export const endpointNames = defineMessages({
  'es-mx': {
    lead: 'Lead',
    courseQueue: 'Interés en un curso',
    sale: 'Lead de una promoción',
    enrolment: 'Inscripción o baja',
    webinar: 'Registro a un evento',
    feedback: 'Opinión o soporte',
    visitorEvents: 'Actividad del visitante',
    customerAttributes: 'Datos de contacto',
    meta: 'Meta',
    ga4: 'Google Analytics',
  },
  'pt-br': {
    lead: 'Lead',
    courseQueue: 'Interesse em um curso',
    sale: 'Lead de uma promoção',
    enrolment: 'Matrícula ou cancelamento',
    webinar: 'Inscrição em evento',
    feedback: 'Opinião ou suporte',
    visitorEvents: 'Atividade do visitante',
    customerAttributes: 'Dados de contato',
    meta: 'Meta',
    ga4: 'Google Analytics',
  },
});
