import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  /** The accessible names of the minus and plus buttons. */
  labels: [fewer: string, more: string];
  /** True when the quantity is at its maximum, which disables the plus button. */
  isAtMost?: boolean;
  onStep(by: -1 | 1): void;
  /** The element that shows the quantity, between the two buttons. */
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
