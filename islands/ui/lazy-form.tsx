import { lazy, type ComponentType, type ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import { lazyFormMessages } from '#src/i18n/messages/lazy-form.ts';

function NotLoaded(): ReactNode {
  const t = lazyFormMessages(settings.locale);
  return (
    <p role="alert" className="text-center">
      {t.notLoaded}{' '}
      <button className="link" onClick={() => location.reload()}>
        {t.reload}
      </button>
    </p>
  );
}

/** React's `lazy`, except that a script that fails to arrive does not take the whole island with it. */
export function lazyForm<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy<ComponentType<Props>>(async () => ({ default: await load().catch(() => NotLoaded) }));
}
