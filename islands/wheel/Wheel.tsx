import type { ReactNode } from 'react';

const FILLS = ['var(--wash)', 'var(--secondary-soft)', 'var(--primary-soft)', '#D9EEE3', 'var(--sky-soft)'];
const FULL_TURNS = 5;
const LINE_LENGTH = /\S.{0,13}(?=\s|$)|\S+/g;

function rim(degrees: number): string {
  const angle = (degrees * Math.PI) / 180;
  return `${(100 * Math.cos(angle)).toFixed(2)} ${(100 * Math.sin(angle)).toFixed(2)}`;
}

interface Props {
  labels: string[];
  name: string;
  /** The position of the prize to stop at. */
  stopAt: number | undefined;
  onStop: () => void;
}

export function Wheel({ labels, name, stopAt, onStop }: Props): ReactNode {
  const slice = 360 / labels.length;
  const rotation = stopAt === undefined ? 0 : FULL_TURNS * 360 - stopAt * slice;

  return (
    <div className="wheel">
      <svg
        viewBox="-100 -100 200 200"
        role="img"
        aria-label={`${name}: ${labels.join(', ')}`}
        style={{ rotate: `${rotation}deg` }}
        onTransitionEnd={onStop}
      >
        {labels.map((label, position) => {
          const lines = label.match(LINE_LENGTH) ?? [];
          return (
            <g key={position} transform={`rotate(${position * slice})`}>
              <path
                d={`M0 0L${rim(-slice / 2)}A100 100 0 0 1 ${rim(slice / 2)}Z`}
                fill={FILLS[position % FILLS.length]}
                stroke="var(--ink)"
              />
              {lines.map((line, row) => (
                <text
                  key={row}
                  x={54}
                  y={(row - lines.length / 2) * 10 + 8}
                  fontSize={8.5}
                  fontWeight={700}
                  textAnchor="middle"
                  fill="var(--ink)"
                >
                  {line}
                </text>
              ))}
            </g>
          );
        })}
        <circle r={11} fill="var(--ink)" />
      </svg>
    </div>
  );
}
