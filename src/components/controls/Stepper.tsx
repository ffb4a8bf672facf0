import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  /** What the two buttons are called. */
  labels: [fewer: string, more: string];
  isAtMost?: boolean;
  onStep(by: -1 | 1): void;
  /** The quantity. */
  children: ReactNode;
}

export function Stepper({ labels: [fewer, more], isAtMost = false, onStep, children }: Props): ReactNode {
  return (
    <div className="stepper">
      <button className="icon-button" type="button" aria-label={fewer} onClick={() => onStep(-1)}>
        <Minus />
      </button>
      {children}
      <button
        className="icon-button"
        type="button"
        aria-label={more}
        disabled={isAtMost}
        onClick={() => onStep(1)}
      >
        <Plus />
      </button>
    </div>
  );
}
