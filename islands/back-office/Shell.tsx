import logOutIcon from 'lucide-static/icons/log-out.svg?raw';
import menuIcon from 'lucide-static/icons/menu.svg?raw';
import { useEffect, useState, type ReactNode } from 'react';
import type { School } from '#src/contracts/back-office.ts';
import type { StaffSession } from '#src/contracts/staff.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { screenNames } from '#src/i18n/messages/office-screens.ts';
import { signOut } from './api.ts';
import { Icon } from './parts/display.tsx';
import { Brand, CountryChoice, LanguageChoice } from './Preferences.tsx';
import { SCREENS } from './screens/index.ts';
import { $preferences, may, texts } from './state.ts';
import { useFilterChanges, usePlace } from './use-place.ts';

export function Shell({ school, session }: { school: School; session: StaffSession }): ReactNode {
  const [t, names] = [texts(officeMessages), texts(screenNames)];
  const { locale, country } = $preferences.get();
  const [place, inner] = usePlace();
  const filterChanges = useFilterChanges();
  const [isMenuOpen, setIsMenuOpen] = useState(false);
  const screens = SCREENS.filter(({ needs }) => may(needs));
  const current = screens.find(({ id }) => id === place) ?? screens[0];

  const title = `${current ? names[current.id] : t.backOffice} | ${school.name}`;
  useEffect(() => {
    document.title = title;
  }, [title]);
  // No page loads, so this is what tells a screen reader that the screen has changed.
  useEffect(() => document.querySelector('h1')?.focus(), [place, filterChanges]);
  // A link within a screen may go away with the view that it was in.
  useEffect(() => {
    if (document.activeElement === document.body) document.querySelector('h1')?.focus();
  }, [inner]);

  return (
    <div className="office">
      <header className="sidebar on-dark">
        <Brand school={school} />
        <CountryChoice className="max-lg:ml-auto" />
        <button
          type="button"
          className="icon-button lg:hidden"
          aria-label={t.menu}
          aria-expanded={isMenuOpen}
          onClick={() => setIsMenuOpen(!isMenuOpen)}
        >
          <Icon svg={menuIcon} />
        </button>
        <div className="drawer">
          <nav>
            {screens.map(({ id, icon }) => (
              <a
                key={id}
                href={`#${id}`}
                aria-current={id === current?.id ? 'page' : undefined}
                onClick={() => setIsMenuOpen(false)}
              >
                <Icon svg={icon} />
                {names[id]}
              </a>
            ))}
          </nav>
          <div className="flex flex-wrap gap-2 border-t border-muted pt-3">
            <p className="w-full truncate text-sm text-line">
              <b className="text-ground">{session.name}</b> · {t[session.role]}
            </p>
            <LanguageChoice className="flex-1" />
            <button
              type="button"
              className="icon-button"
              aria-label={t.signOut}
              title={t.signOut}
              onClick={() => void signOut().catch(() => alert(t.unreachable))}
            >
              <Icon svg={logOutIcon} />
            </button>
          </div>
        </div>
      </header>
      <main className="screen">
        {current && <current.Screen key={`${locale} ${country} ${filterChanges}`} />}
      </main>
    </div>
  );
}
