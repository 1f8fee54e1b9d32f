import './show-courses.ts';
import { $user, logOut, syncUser } from './auth.ts';
import { avatarOf } from '#src/domain/people.ts';
import { required } from '../dom.ts';

const slots = document.querySelectorAll<HTMLElement>('[data-account]');

// `data-signed-in` swaps the two states in a slot of fixed size, so nothing around it moves.
$user.subscribe((user) => {
  document.documentElement.toggleAttribute('data-signed-in', Boolean(user));
  if (!user) return;
  const { shortName, initial, background, colour } = avatarOf(user);
  for (const slot of slots) {
    const avatar = required(slot, '[data-avatar]');
    required(slot, '[data-name]').textContent = shortName;
    avatar.textContent = initial;
    Object.assign(avatar.style, { background, color: colour });
  }
});

for (const slot of slots) {
  required(slot, 'button').addEventListener('click', () => {
    void logOut();
    required(slot, 'a').focus();
  });
}

// Another tab has changed the user, or the network is back for a log-out.
for (const type of ['storage', 'online']) addEventListener(type, () => void syncUser());
// That tab's cookie can arrive after its storage event, as each has its own way between processes.
addEventListener('storage', () => setTimeout(() => void syncUser(), 500));

export const showUser = syncUser;
