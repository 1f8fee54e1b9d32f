import { defineMessages } from '../define.ts';

export const guideMessages = defineMessages({
  'es-mx': {
    about: 'Lo que falta para que tu escuela venda. Todo se guarda solo, y nada se ve hasta que publiques.',
    progress: (done: number, total: number) => `${done} de ${total} pasos listos`,
    done: 'Listo',
    next: 'Continuar',
    name: 'Nombre y logotipo',
    colour: 'Color y tipo de letra',
    contacts: 'Contacto',
    courses: 'Cursos',
    payments: 'Pagos',
    mail: 'Correos',
    publish: 'Publicar',
    noCourses: 'Trae tus cursos de una hoja de cálculo, o crea el primero aquí.',
    courseCount: (count: number) => (count === 1 ? 'Tienes 1 curso.' : `Tienes ${count} cursos.`),
    aboutPayments:
      'El sitio empieza con pagos de prueba, que no cobran nada. Para cobrar de verdad necesitas una cuenta de Mercado Pago en cada país. Sus credenciales son secretas: las pone en el servidor quien aloja el sitio.',
    tryPayments: 'Probar los pagos',
    aboutMail:
      'El acceso a los cursos y los recibos llegan por correo. Los datos del servicio de correo son secretos: los pone en el servidor quien aloja el sitio.',
    sendTo: 'Enviar una prueba a',
    tryMail: 'Probar el correo',
    mailOnItsWay: 'Enviando…',
    mailSent: 'El servicio de correo aceptó el mensaje. Búscalo en tu bandeja de entrada, o en el spam.',
    mailKept: 'Todavía no hay un servicio de correo, así que el mensaje no salió. Quedó guardado en Envíos.',
    seeMail: 'Ver los correos',
    draftsWaiting: (count: number) =>
      count === 1 ? 'Hay 1 cambio sin publicar.' : `Hay ${count} cambios sin publicar.`,
    allPublished: 'No hay cambios sin publicar.',
    seeSite: (country: string) => `Ver el sitio: ${country}`,
    openSettings: 'Abrir la configuración',
    beforeOpening: 'Antes de abrir al público',
    nothingLeft: 'No falta nada. ¡Buenas ventas!',
    forHost: 'Detalles para quien aloja el sitio (en inglés)',
  },
  'pt-br': {
    about: 'O que falta para a sua escola vender. Tudo é salvo sozinho, e nada aparece até você publicar.',
    progress: (done, total) => `${done} de ${total} passos prontos`,
    done: 'Pronto',
    next: 'Continuar',
    name: 'Nome e logotipo',
    colour: 'Cor e tipo de letra',
    contacts: 'Contatos',
    courses: 'Cursos',
    payments: 'Pagamentos',
    mail: 'E-mails',
    publish: 'Publicar',
    noCourses: 'Traga os seus cursos de uma planilha, ou crie o primeiro aqui.',
    courseCount: (count) => (count === 1 ? 'Você tem 1 curso.' : `Você tem ${count} cursos.`),
    aboutPayments:
      'O site começa com pagamentos de teste, que não cobram nada. Para cobrar de verdade, você precisa de uma conta do Mercado Pago em cada país. As credenciais dela são secretas: quem hospeda o site as coloca no servidor.',
    tryPayments: 'Testar os pagamentos',
    aboutMail:
      'O acesso aos cursos e os recibos chegam por e-mail. Os dados do serviço de e-mail são secretos: quem hospeda o site os coloca no servidor.',
    sendTo: 'Enviar um teste para',
    tryMail: 'Testar o e-mail',
    mailOnItsWay: 'Enviando…',
    mailSent: 'O serviço de e-mail aceitou a mensagem. Procure-a na caixa de entrada, ou no spam.',
    mailKept: 'Ainda não há um serviço de e-mail, então a mensagem não saiu. Ela ficou guardada em Envios.',
    seeMail: 'Ver os e-mails',
    draftsWaiting: (count) =>
      count === 1 ? 'Há 1 alteração para publicar.' : `Há ${count} alterações para publicar.`,
    allPublished: 'Não há alterações para publicar.',
    seeSite: (country) => `Ver o site: ${country}`,
    openSettings: 'Abrir as configurações',
    beforeOpening: 'Antes de abrir ao público',
    nothingLeft: 'Não falta nada. Boas vendas!',
    forHost: 'Detalhes para quem hospeda o site (em inglês)',
  },
});

export const gapMessages = defineMessages({
  'es-mx': {
    name: 'El sitio todavía no tiene el nombre de tu escuela.',
    contact: 'Publica un correo de contacto, para que puedan responder a tus mensajes.',
    privacy: 'Sube tu aviso de privacidad: los formularios piden datos personales.',
    study: 'Hay cursos sin el enlace de sus clases. Quien los compre tendrá que esperar a que le escribas.',
    sample: 'Queda contenido de la escuela de ejemplo, que es ficticia.',
    sandbox: 'Los pagos son de prueba. Elige Mercado Pago para cobrar de verdad.',
    paymentKeys: 'Mercado Pago todavía no puede cobrar. Prueba los pagos para ver por qué.',
    mail: 'Falta el servicio de correo: nadie recibe su acceso ni su recibo.',
    domain: 'Indica el dominio del sitio, con https.',
    server: 'Faltan ajustes en el servidor. Pásale los detalles a quien aloja el sitio.',
    release: 'Hay países cuyo sitio nunca se publicó.',
    unknownId:
      'Una página o un menú usa algo que no existe, como un curso eliminado. Elige otro en Contenido.',
    broken: 'Hay contenido que no se puede leer. Pásale los detalles a quien aloja el sitio.',
  },
  'pt-br': {
    name: 'O site ainda não tem o nome da sua escola.',
    contact: 'Publique um e-mail de contato, para que possam responder às suas mensagens.',
    privacy: 'Envie a sua política de privacidade: os formulários pedem dados pessoais.',
    study: 'Há cursos sem o link das aulas. Quem os comprar vai ter de esperar o seu contato.',
    sample: 'Ainda há conteúdo da escola de exemplo, que é fictícia.',
    sandbox: 'Os pagamentos são de teste. Escolha o Mercado Pago para cobrar de verdade.',
    paymentKeys: 'O Mercado Pago ainda não consegue cobrar. Teste os pagamentos para ver o motivo.',
    mail: 'Falta o serviço de e-mail: ninguém recebe o acesso nem o recibo.',
    domain: 'Informe o domínio do site, com https.',
    server: 'Faltam ajustes no servidor. Passe os detalhes a quem hospeda o site.',
    release: 'Há países cujo site nunca foi publicado.',
    unknownId:
      'Uma página ou um menu usa algo que não existe, como um curso excluído. Escolha outro em Conteúdo.',
    broken: 'Há conteúdo que não pode ser lido. Passe os detalhes a quem hospeda o site.',
  },
});

export const paymentTrialMessages = defineMessages({
  'es-mx': {
    works:
      'Funciona: Mercado Pago creó una página de pago. Haz una compra real para probar también sus avisos.',
    notChosen: 'Las credenciales funcionan. Elige Mercado Pago en la configuración y publica.',
    sandbox:
      'Los pagos de prueba funcionan: ya puedes ensayar una compra. Faltan las credenciales de Mercado Pago.',
    outside: 'Este país cobra con un sistema externo. Pruébalo con una compra.',
    noKeys: 'Nadie puede pagar: faltan las credenciales de Mercado Pago en el servidor.',
    noDomain: 'Mercado Pago necesita un dominio con https. Indícalo en la configuración y publica.',
    testKeys: 'Las credenciales son de prueba y no cobran nada. Cámbialas por las de producción.',
    wrongKeys: 'Mercado Pago no reconoce las credenciales. Cópialas de nuevo desde tu cuenta.',
    refused: 'Mercado Pago rechazó el cobro. Revisa que la cuenta sea de este país.',
    unreachable: 'Mercado Pago no respondió. Inténtalo de nuevo en unos minutos.',
  },
  'pt-br': {
    works:
      'Funciona: o Mercado Pago criou uma página de pagamento. Faça uma compra real para testar também os avisos dele.',
    notChosen: 'As credenciais funcionam. Escolha o Mercado Pago nas configurações e publique.',
    sandbox:
      'Os pagamentos de teste funcionam: você já pode ensaiar uma compra. Faltam as credenciais do Mercado Pago.',
    outside: 'Este país cobra por um sistema externo. Teste com uma compra.',
    noKeys: 'Ninguém consegue pagar: faltam as credenciais do Mercado Pago no servidor.',
    noDomain: 'O Mercado Pago exige um domínio com https. Informe-o nas configurações e publique.',
    testKeys: 'As credenciais são de teste e não cobram nada. Troque-as pelas de produção.',
    wrongKeys: 'O Mercado Pago não reconhece as credenciais. Copie-as de novo da sua conta.',
    refused: 'O Mercado Pago recusou a cobrança. Confira se a conta é deste país.',
    unreachable: 'O Mercado Pago não respondeu. Tente de novo em alguns minutos.',
  },
});

export const trialMailMessages = defineMessages({
  'es-mx': {
    subject: 'Los correos de tu escuela funcionan',
    opening: 'Así se ven los mensajes que reciben tus estudiantes.',
    action: 'Abrir el sitio',
    closing: 'Alguien del equipo pidió esta prueba desde el panel.',
  },
  'pt-br': {
    subject: 'Os e-mails da sua escola funcionam',
    opening: 'É assim que ficam as mensagens que os seus alunos recebem.',
    action: 'Abrir o site',
    closing: 'Alguém da equipe pediu este teste pelo painel.',
  },
});
