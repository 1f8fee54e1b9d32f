import { useId, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import type { Thumbnail } from '#src/contracts/library.ts';
import { covering, FRAMES, type Focus } from '#src/domain/crop.ts';
import { library as t } from '../../words.ts';

interface Props {
  picture: Thumbnail;
  value: Focus;
  onChange: (focus: Focus) => void;
}

const STEP = 5;
const ARROWS: Partial<Record<string, Focus>> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

function Crop({
  picture,
  value,
  frame,
}: Omit<Props, 'onChange'> & { frame: keyof typeof FRAMES }): ReactNode {
  const size = { width: 1000 * FRAMES[frame], height: 1000 };
  const { width, height, left, top } = covering(picture, size, value);
  return (
    <figure style={{ flex: FRAMES[frame] }}>
      <svg viewBox={`${left} ${top} ${size.width} ${size.height}`} data-frame={frame} aria-hidden>
        <image href={picture.src} width={width} height={height} preserveAspectRatio="none" />
      </svg>
      <figcaption>{t[frame]}</figcaption>
    </figure>
  );
}

/** The photograph with its focal point, and the crops that the site makes around it. */
export function FocusPicker({ picture, value, onChange }: Props): ReactNode {
  const id = useId();
  const inside = (percent: number): number => Math.min(Math.max(Math.round(percent), 0), 100);
  const move = (x: number, y: number): void => onChange({ x: inside(x), y: inside(y) });

  function click({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    move((100 * (clientX - left)) / width, (100 * (clientY - top)) / height);
  }
  function press(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    move(value.x + arrow.x, value.y + arrow.y);
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      {/* A screen reader hands the arrow keys only to an application. */}
      <div
        className="focus-picker"
        role="application"
        tabIndex={0}
        aria-label={t.focus}
        aria-describedby={id}
        onClick={click}
        onKeyDown={press}
      >
        <img src={picture.src} alt="" draggable={false} />
        <i style={{ left: `${value.x}%`, top: `${value.y}%` }} />
      </div>
      <p id={id} className="text-sm text-muted">
        {t.focusHelp}{' '}
        <span role="status" className="sr-only">
          {t.focusAt(value.x, value.y)}
        </span>
      </p>
      <div className="crops">
        {(Object.keys(FRAMES) as (keyof typeof FRAMES)[]).map((frame) => (
          <Crop key={frame} {...{ picture, value, frame }} />
        ))}
      </div>
    </div>
  );
}
