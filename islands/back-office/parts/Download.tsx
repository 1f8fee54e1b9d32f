import downloadIcon from 'lucide-static/icons/download.svg?raw';
import type { ReactNode } from 'react';
import { Icon } from './display.tsx';

export function Download({
  href,
  name = '',
  label,
}: {
  href: string;
  name?: string;
  label: string;
}): ReactNode {
  return (
    <a className="button-quiet" href={href} download={name}>
      <Icon svg={downloadIcon} />
      {label}
    </a>
  );
}
