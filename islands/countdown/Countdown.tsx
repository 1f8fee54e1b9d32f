import { useEffect, useState, type ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import { countdownMessages } from '#src/i18n/messages/countdown.ts';
import { clockReady, serverNow } from '#src/browser/server-clock.ts';

/** The server's time, each second. Undefined at the build and until the server has been asked. */
function useServerNow(): number | undefined {
  const [now, setNow] = useState<number>();

  useEffect(() => {
    const tick = (): void => void clockReady().then(() => setNow(serverNow()));
    tick();
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, []);

  return now;
}

interface Props {
  /** An ISO 8601 instant. */
  until: string;
  /** What it counts down to, with the date in words: all that a screen reader, or a page without scripts, needs. */
  label: string;
}

const t = countdownMessages(settings.locale);

const UNITS = [
  { name: t.days, seconds: 86_400, range: Infinity },
  { name: t.hours, seconds: 3600, range: 24 },
  { name: t.minutes, seconds: 60, range: 60 },
  { name: t.seconds, seconds: 1, range: 60 },
];

/** A page is built days before it is seen, so its digits are dashes until the clock is known. */
export function Countdown({ until, label }: Props): ReactNode {
  const now = useServerNow();
  const left = now === undefined ? undefined : Math.max(0, Math.ceil((Date.parse(until) - now) / 1000));

  return (
    <div role="timer">
      <p className="text-sm font-semibold">{label}</p>
      <div aria-hidden="true" className="mt-2 grid grid-cols-4 gap-2 sm:min-w-70">
        {UNITS.map(({ name, seconds, range }) => (
          <p key={name} className="rounded-2xl bg-white py-2 text-center text-xs text-ink">
            <b className="block text-2xl [font-variant-numeric:tabular-nums]">
              {left === undefined ? '––' : String(Math.floor(left / seconds) % range).padStart(2, '0')}
            </b>
            {name}
          </p>
        ))}
      </div>
    </div>
  );
}
