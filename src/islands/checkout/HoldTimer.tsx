import { Timer } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';

export function HoldTimer({ until, onHoldAgain }: { until: number; onHoldAgain(): void }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(ticking);
  }, []);

  const seconds = Math.ceil((until - now) / 1000);
  if (seconds <= 0) {
    return (
      <p className="notice" role="status">
        The hold on your items has run out, so others can buy them.{' '}
        <button className="link" type="button" onClick={onHoldAgain}>
          Hold them again
        </button>
      </p>
    );
  }
  return (
    <p className={`checkout__hold ${seconds <= 60 ? 'tone-amber' : 'muted'}`}>
      <Timer />
      <span>
        Your items are held for{' '}
        <span className="figure" role="timer">
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
        </span>
      </span>
    </p>
  );
}
