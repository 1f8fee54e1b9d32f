import { useStore } from '@nanostores/react';
import { Link, Outlet, useMatches, useRouter } from '@tanstack/react-router';
import logOutIcon from 'lucide-static/icons/log-out.svg?raw';
import menuIcon from 'lucide-static/icons/menu.svg?raw';
import { use, useEffect, useState, type ReactNode } from 'react';
import type { StaffSession } from '#src/contracts/staff.ts';
import type { ScreenId } from '#src/i18n/messages/office.ts';
import { signOut } from './api.ts';
import { LogIn } from './Entrance.tsx';
import { inGroups } from './menu.ts';
import { Icon, IconButton } from './parts/display.tsx';
import { Brand, CountryChoice, LanguageChoice, SchoolContext } from './Preferences.tsx';
import { $preferences, $session, may } from './state.ts';
import { common, menuGroups, screens } from './words.ts';

function Office({ session }: { session: StaffSession }): ReactNode {
  const { locale, country } = $preferences.get();
  const [isMenuOpen, setIsMenuOpen] = useState(false);
  const router = useRouter();
  const menu = Object.values(router.routesById)
    .flatMap(({ options }) => options.staticData?.screen ?? [])
    // A screen may have several addresses.
    .filter(({ id }, index, all) => all.findIndex((other) => other.id === id) === index)
    .filter(({ needs }) => needs.some(may))
    .map((screen) => ({ ...screen, to: `/${screen.id}` }));
  const groups = inGroups(menu);
  const asked = useMatches({ select: (matches) => matches.at(-1)?.staticData.screen?.id });
  const current = menu.find(({ id }) => id === asked);

  const instead = current ? undefined : groups[0]?.[1][0]?.to;
  useEffect(() => {
    if (instead) void router.navigate({ to: instead, replace: true });
  }, [router, instead]);

  const title = `${current ? screens[current.id] : common.backOffice} | ${use(SchoolContext).name}`;
  useEffect(() => {
    document.title = title;
  }, [title]);

  function choose(id: ScreenId): void {
    setIsMenuOpen(false);
    // The address may not change, and on a phone the link goes away with the menu.
    if (id === asked) document.querySelector('h1')?.focus();
  }

  return (
    <div className="office">
      <header className="sidebar on-dark">
        <Brand />
        <CountryChoice className="max-lg:ml-auto" />
        <IconButton
          svg={menuIcon}
          label={common.menu}
          className="icon-button lg:hidden"
          aria-expanded={isMenuOpen}
          onClick={() => setIsMenuOpen(!isMenuOpen)}
        />
        <div className="drawer">
          <nav>
            {groups.map(([group, own]) => (
              <div key={group} role="group" aria-label={menuGroups[group]}>
                {groups.length > 1 && <b aria-hidden>{menuGroups[group]}</b>}
                {own.map(({ id, icon, to }) => (
                  <Link key={id} to={to} onClick={() => choose(id)}>
                    <Icon svg={icon} />
                    {screens[id]}
                  </Link>
                ))}
              </div>
            ))}
          </nav>
          <div className="flex flex-wrap gap-2 border-t border-muted pt-3">
            <p className="w-full truncate text-sm text-line">
              <b className="text-ground">{session.name}</b> · {common[session.role]}
            </p>
            <LanguageChoice className="flex-1" />
            <IconButton
              svg={logOutIcon}
              label={common.signOut}
              title={common.signOut}
              onClick={() => void signOut().catch(() => alert(common.unreachable))}
            />
          </div>
        </div>
      </header>
      <main className="screen">{current && <Outlet key={`${locale} ${country}`} />}</main>
    </div>
  );
}

/** The menu around every screen, or the login form at the same address. */
export function Shell(): ReactNode {
  const session = useStore($session);
  useStore($preferences);
  return session ? <Office session={session} /> : <LogIn />;
}
