import { useEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import { authMessages } from '#src/i18n/messages/auth.ts';
import { LoginForm, LoginLinkForm, RegistrationForm, ResetForm, RestoreForm } from './forms.tsx';

const FORMS = {
  login: LoginForm,
  loginLink: LoginLinkForm,
  registration: RegistrationForm,
  restorePassword: RestoreForm,
  reset: ResetForm,
};
export type AuthView = keyof typeof FORMS;

interface Props {
  first: AuthView;
  Heading: ComponentType<{ children: ReactNode }>;
  onSignedIn: () => void;
}

export function AuthPanel({ first, Heading, onSignedIn }: Props): ReactNode {
  const t = authMessages(settings.locale);
  const [chosen, setChosen] = useState<AuthView>();
  const view = chosen ?? first;
  const Form = FORMS[view];

  // The button that was pressed is gone with its view.
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => chosen && panel.current?.querySelector('input')?.focus(), [chosen]);

  useEffect(() => panel.current?.querySelector<HTMLElement>('[data-tapped]')?.click(), []);

  /** An outside platform has its own pages for all but logging in. */
  function linkTo(target: AuthView, label: string): ReactNode {
    const pages: Partial<Record<AuthView, string>> = settings.lms.outsidePages;
    return pages[target] ? (
      <a href={pages[target]} className="link py-1">
        {label}
      </a>
    ) : (
      <button type="button" onClick={() => setChosen(target)} className="link py-1">
        {label}
      </button>
    );
  }

  return (
    <div ref={panel}>
      <Heading>{t[`${view}Title`]}</Heading>
      {/* The page's first script marks a dead link, long before this island runs. */}
      {view === 'reset' && (
        <div className="hidden gap-4 in-data-dead-link:grid">
          <p role="alert" className="rounded-2xl bg-sun-soft p-4">
            {t.deadLink}
          </p>
          <button type="button" onClick={() => setChosen('restorePassword')} className="button w-full">
            {t.newLink}
          </button>
        </div>
      )}
      <div className={view === 'reset' ? 'in-data-dead-link:hidden' : undefined}>
        <Form onSignedIn={onSignedIn} />
      </div>
      {view === 'login' && !settings.lms.outsidePages.study && (
        <button
          type="button"
          onClick={() => setChosen('loginLink')}
          className="button-quiet mt-3 w-full px-3"
        >
          {t.byLink}
        </button>
      )}
      <p className="mt-5 flex flex-wrap justify-center gap-x-6 gap-y-2">
        {view === 'login' && linkTo('restorePassword', t.forgot)}
        {view === 'login'
          ? linkTo('registration', t.registrationAction)
          : linkTo('login', view === 'loginLink' ? t.byPassword : t.backToLogin)}
      </p>
    </div>
  );
}
