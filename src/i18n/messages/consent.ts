import { defineMessages } from '../define.ts';

export const consentMessages = defineMessages({
  'es-mx': {
    policy: 'Política de cookies',
    question: '¿Podemos usar cookies de análisis y publicidad?',
    accept: 'Aceptar',
    refuse: 'Rechazar',
    yourChoice: 'Tu elección',
    undecided: 'Aún no eliges. Mientras tanto, solo usamos las cookies necesarias.',
    granted: 'Aceptaste las cookies de análisis y publicidad.',
    denied: 'Rechazaste las cookies de análisis y publicidad.',
    needsScripts: 'Con JavaScript desactivado no se usa ninguna cookie de análisis ni de publicidad.',
  },
  'pt-br': {
    policy: 'Política de cookies',
    question: 'Podemos usar cookies de análise e publicidade?',
    accept: 'Aceitar',
    refuse: 'Recusar',
    yourChoice: 'Sua escolha',
    undecided: 'Você ainda não escolheu. Até lá, usamos só os cookies necessários.',
    granted: 'Você aceitou os cookies de análise e publicidade.',
    denied: 'Você recusou os cookies de análise e publicidade.',
    needsScripts: 'Com o JavaScript desativado, nenhum cookie de análise ou publicidade é usado.',
  },
});
