import { useEffect, useState } from 'react';
import { clockReady, serverNow } from '#src/browser/server-clock.ts';

/** The server's time, each second. Undefined at the build and until the server has been asked. */
export function useServerNow(): number | undefined {
  const [now, setNow] = useState<number>();

  useEffect(() => {
    const tick = (): void => void clockReady().then(() => setNow(serverNow()));
    tick();
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, []);

  return now;
}
