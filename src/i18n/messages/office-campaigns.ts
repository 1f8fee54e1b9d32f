import { defineMessages } from '../define.ts';

/** Results by campaign, and spend. */
export const campaignMessages = defineMessages({
  'es-mx': {
    about: 'De dónde vienen los leads y las ventas, y cuánto deja lo que inviertes en anuncios.',
    results: 'Resultados',
    by: 'Ver por',
    campaign: 'Campaña',
    source: 'Fuente',
    medium: 'Medio',
    ad: 'Anuncio',
    page: 'Página de entrada',
    course: 'Curso',
    consultant: 'Asesor',
    credit: 'Atribución',
    last: 'Último clic',
    first: 'Primer clic',
    goneCourse: 'Curso eliminado',
    newPeople: 'Personas nuevas',
    spend: 'Inversión',
    costPerLead: 'Costo por lead',
    returnOnSpend: 'Retorno',
    noLeads: 'Sin leads',
    only: (campaign: string) => `Solo la campaña: ${campaign}`,
    everyCampaign: 'Ver todas las campañas',
    adsOf: (campaign: string) => `Ver los anuncios: ${campaign}`,
    empty:
      'No hay leads ni ventas en este periodo. Para que un anuncio aparezca aquí, agrega esto al final de su enlace, con tus propios nombres:',
    example: '?utm_source=instagram&utm_campaign=buen-fin&utm_content=video-1',
    rule: (days: number) =>
      `Cuentan las campañas por las que llegó la persona desde ${days} días antes de su pedido. Los registros a eventos cuentan como leads.`,
    aboutReturn:
      'El retorno son los ingresos divididos entre la inversión: con 3×, por cada 1 invertido entraron 3.',
    aboutCourses: 'Un pedido de varios cursos aparece en cada uno, y su dinero se reparte según los precios.',
    aboutConsultants:
      'La venta es de quien hizo la oferta o, si no hubo, de quien atendía a la persona. Las personas nuevas cuentan para quien las atiende hoy.',
    addSpend: 'Registrar inversión',
    aboutSpend: 'El monto se reparte por igual entre los días. Varios registros de una campaña se suman.',
    campaignAsTagged: 'Campaña (como en utm_campaign)',
    amount: (currency: string) => `Monto (${currency})`,
    noSpend: 'Registra lo que pagaste por cada campaña para ver su costo por lead y su retorno.',
    change: 'Editar',
    save: 'Guardar',
    remove: 'Eliminar',
    removal: (amount: string, campaign: string) =>
      `Se quitan ${amount} de la inversión en ${campaign}, y cambian su costo por lead y su retorno.`,
    needsCampaign: 'Escribe el nombre de la campaña',
    needsAmount: 'Escribe un monto mayor que cero',
    tooMuch: 'El monto es demasiado alto. Revisa los ceros',
  },
  'pt-br': {
    about: 'De onde vêm os leads e as vendas, e quanto rende o que você investe em anúncios.',
    results: 'Resultados',
    by: 'Ver por',
    campaign: 'Campanha',
    source: 'Origem',
    medium: 'Mídia',
    ad: 'Anúncio',
    page: 'Página de entrada',
    course: 'Curso',
    consultant: 'Consultor',
    credit: 'Atribuição',
    last: 'Último clique',
    first: 'Primeiro clique',
    goneCourse: 'Curso excluído',
    newPeople: 'Pessoas novas',
    spend: 'Investimento',
    costPerLead: 'Custo por lead',
    returnOnSpend: 'Retorno',
    noLeads: 'Sem leads',
    only: (campaign) => `Só a campanha: ${campaign}`,
    everyCampaign: 'Ver todas as campanhas',
    adsOf: (campaign) => `Ver os anúncios: ${campaign}`,
    empty:
      'Não há leads nem vendas neste período. Para um anúncio aparecer aqui, acrescente isto ao fim do link dele, com os seus nomes:',
    example: '?utm_source=instagram&utm_campaign=black-friday&utm_content=video-1',
    rule: (days) =>
      `Contam as campanhas pelas quais a pessoa chegou desde ${days} dias antes do pedido. As inscrições em eventos contam como leads.`,
    aboutReturn:
      'O retorno é a receita dividida pelo investimento: com 3×, para cada 1 investido entraram 3.',
    aboutCourses:
      'Um pedido de vários cursos aparece em cada um, e o dinheiro é repartido conforme os preços.',
    aboutConsultants:
      'A venda é de quem fez a oferta ou, se não houve, de quem atendia a pessoa. As pessoas novas contam para quem as atende hoje.',
    addSpend: 'Lançar investimento',
    aboutSpend: 'O valor é dividido igualmente entre os dias. Vários lançamentos de uma campanha se somam.',
    campaignAsTagged: 'Campanha (como no utm_campaign)',
    amount: (currency) => `Valor (${currency})`,
    noSpend: 'Lance o que você pagou por cada campanha para ver o custo por lead e o retorno dela.',
    change: 'Editar',
    save: 'Salvar',
    remove: 'Excluir',
    removal: (amount, campaign) =>
      `Saem ${amount} do investimento em ${campaign}, e o custo por lead e o retorno dela mudam.`,
    needsCampaign: 'Digite o nome da campanha',
    needsAmount: 'Digite um valor maior que zero',
    tooMuch: 'O valor é alto demais. Confira os zeros',
  },
});

/** In each breakdown, the row of what has no name. */
export const unnamedRows = defineMessages({
  'es-mx': {
    campaign: 'Sin campaña',
    source: 'Directo o sin UTM',
    ad: 'Sin anuncio',
    page: 'Página desconocida',
    course: 'Sin curso',
    consultant: 'Sin asesor',
  },
  'pt-br': {
    campaign: 'Sem campanha',
    source: 'Direto ou sem UTM',
    ad: 'Sem anúncio',
    page: 'Página desconhecida',
    course: 'Sem curso',
    consultant: 'Sem consultor',
  },
});
