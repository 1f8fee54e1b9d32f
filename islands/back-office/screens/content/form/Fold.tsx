import foldIcon from 'lucide-static/icons/chevron-right.svg?raw';
import { useState, type ReactNode } from 'react';
import { Icon } from '../../../parts/display.tsx';

/** Once drawn, only the editor opens and closes it. */
export function Fold({
  title,
  startsOpen = false,
  children,
}: {
  title: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}): ReactNode {
  const [open] = useState(startsOpen);
  return (
    <details className="fold" open={open}>
      <summary>
        <Icon svg={foldIcon} />
        <span className="truncate">{title}</span>
      </summary>
      <div className="members">{children}</div>
    </details>
  );
}
