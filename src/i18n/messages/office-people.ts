import { defineMessages } from '../define.ts';

export const officePeopleMessages = defineMessages({
  'es-mx': {
    about: 'Entrega o borra lo que la escuela guarda de una persona, en todos los países.',
    nothingHeld: (email: string) => `No hay datos guardados de ${email}.`,
    erased: (email: string) => `Se borraron los datos de ${email}.`,
    downloadData: 'Descargar los datos',
    partlyPaid: 'Tiene un pedido pagado en parte. Cancélalo o espera su último pago.',
    erase: 'Borrar los datos',
    aboutErase: (email: string) => `Vas a borrar todos los datos de ${email}.`,
    coversMerged: (emails: string) => `Su ficha está unida, así que también se borra todo lo de ${emails}.`,
    losesNotes: 'Su ficha de contacto se borra, con las notas del equipo.',
    losesAccount: 'Su cuenta de estudiante se cierra.',
    losesCourses: (count: number) =>
      `Pierde el acceso a ${count === 1 ? 'un curso' : `${count} cursos`}, sin reembolso.`,
    ordersStay:
      'Sus pedidos y pagos quedan para la contabilidad, sin sus datos. Los pedidos sin pagar se cancelan.',
    losesPlaces: 'Pierde su lugar en los eventos, y no recibe aviso.',
    losesChat: 'Sus mensajes desaparecen del chat.',
    losesPrizes: 'Sus premios de la ruleta dejan de valer.',
    dropsUnsent: 'Lo que faltaba enviar a la persona o al CRM ya no se envía.',
    staysElsewhere: 'Lo que ya está en un CRM, en el proveedor de pagos o en un respaldo debe borrarse allí.',
    isFinal: 'No se puede deshacer.',
    notScrubbed:
      'Los datos se borraron, pero aún quedan rastros en el archivo de la base de datos. Bórralos de nuevo en unos minutos. Si vuelve a pasar, revisa el espacio en disco.',
  },
  'pt-br': {
    about: 'Entregue ou apague o que a escola guarda de uma pessoa, em todos os países.',
    nothingHeld: (email) => `Não há dados guardados de ${email}.`,
    erased: (email) => `Os dados de ${email} foram apagados.`,
    downloadData: 'Baixar os dados',
    partlyPaid: 'Há um pedido pago em parte. Cancele-o ou aguarde o último pagamento.',
    erase: 'Apagar os dados',
    aboutErase: (email) => `Você vai apagar todos os dados de ${email}.`,
    coversMerged: (emails) => `A ficha foi unida a outra, então tudo de ${emails} também é apagado.`,
    losesNotes: 'A ficha de contato é apagada, com as notas da equipe.',
    losesAccount: 'A conta de estudante é encerrada.',
    losesCourses: (count) =>
      `A pessoa perde o acesso a ${count === 1 ? 'um curso' : `${count} cursos`}, sem reembolso.`,
    ordersStay:
      'Pedidos e pagamentos ficam para a contabilidade, sem os dados da pessoa. Os pedidos não pagos são cancelados.',
    losesPlaces: 'A pessoa perde a vaga nos eventos, e não é avisada.',
    losesChat: 'As mensagens dela somem do chat.',
    losesPrizes: 'Os prêmios da roleta deixam de valer.',
    dropsUnsent: 'O que faltava enviar para a pessoa ou para o CRM não é mais enviado.',
    staysElsewhere:
      'O que já está em um CRM, no provedor de pagamentos ou em um backup precisa ser apagado lá.',
    isFinal: 'Não é possível desfazer.',
    notScrubbed:
      'Os dados foram apagados, mas ainda há vestígios no arquivo do banco de dados. Apague de novo em alguns minutos. Se acontecer outra vez, verifique o espaço em disco.',
  },
});

export const recordKinds = defineMessages({
  'es-mx': {
    contact: 'Ficha de contacto',
    leads: 'Leads',
    accounts: 'Cuenta de estudiante',
    orders: 'Pedidos',
    prizes: 'Premios de la ruleta',
    registrations: 'Inscripciones a eventos',
    feedback: 'Opiniones',
    chatMessages: 'Mensajes de chat',
    followUps: 'Correos automáticos',
    mailChoices: 'Preferencias de correo',
    unsentMessages: 'Mensajes sin entregar',
    mailLog: 'Registro de correos',
    keptMail: 'Correos guardados',
  },
  'pt-br': {
    contact: 'Ficha de contato',
    leads: 'Leads',
    accounts: 'Conta de estudante',
    orders: 'Pedidos',
    prizes: 'Prêmios da roleta',
    registrations: 'Inscrições em eventos',
    feedback: 'Opiniões',
    chatMessages: 'Mensagens de chat',
    followUps: 'E-mails automáticos',
    mailChoices: 'Preferências de e-mail',
    unsentMessages: 'Mensagens não entregues',
    mailLog: 'Registro de e-mails',
    keptMail: 'E-mails guardados',
  },
});
