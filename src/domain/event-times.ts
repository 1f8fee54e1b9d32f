/** An event's times in words, for pages and mail. `language` is a tag such as pt-BR. */

export interface Clock {
  language: string;
  timeZone: string;
}

function formatter({ language, timeZone }: Clock, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(language, { ...options, timeZone, hourCycle: 'h23' });
}

export function dayOf(instant: string, clock: Clock): string {
  return formatter(clock, { weekday: 'long', day: 'numeric', month: 'long' }).format(new Date(instant));
}

export function hourOf(instant: string, clock: Clock): string {
  return formatter(clock, { hour: '2-digit', minute: '2-digit' }).format(new Date(instant));
}

export function momentOf(instant: string, clock: Clock): string {
  return `${dayOf(instant, clock)}, ${hourOf(instant, clock)}`;
}

/** Such as "Horário Padrão de Brasília, GMT-3". */
export function zoneOf(instant: string, clock: Clock): string {
  return (['longGeneric', 'shortOffset'] as const)
    .flatMap((timeZoneName) => formatter(clock, { timeZoneName }).formatToParts(new Date(instant)))
    .flatMap(({ type, value }) => (type === 'timeZoneName' ? value : []))
    .join(', ');
}

/** For a card, such as "25 de mar., 19:00 GMT-3". */
export function briefMomentOf(instant: string, clock: Clock): string {
  const parts = { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' } as const;
  return formatter(clock, { ...parts, timeZoneName: 'shortOffset' }).format(new Date(instant));
}
