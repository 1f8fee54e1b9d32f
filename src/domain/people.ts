import { textColourOn } from './colours.ts';

export interface Avatar {
  shortName: string;
  initial: string;
  background: string;
  colour: string;
}

/** FNV-1a, in hexadecimal. */
function hashOf(text: string): string {
  const hash = [...text].reduce(
    (sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193),
    0x811c9dc5,
  );
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** How the header shows a person. One with no name goes by the start of their address. */
export function avatarOf({ name, email }: { name?: string | null; email: string }): Avatar {
  const fullName = name?.trim() || email.replace(/@.*/, '');
  const background = `#${hashOf(fullName).slice(0, 6)}`;
  return {
    shortName: fullName.split(/\s+/).slice(0, 2).join(' '),
    initial: [...fullName][0]?.toUpperCase() ?? '',
    background,
    colour: textColourOn(background),
  };
}
