import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';

/** The checklist of steps to take before a new shop opens. Renders nothing once every step is done. */
export function Checklist(): ReactNode {
  const steps = useScreenQuery(queries.settings).data?.checklist ?? [];
  const done = steps.filter(({ isDone }) => isDone).length;
  if (done === steps.length) return null;
  return (
    <section className="panel stack">
      <h2 className="label">
        Open your shop: {done} of {steps.length} done
      </h2>
      <ol className="checklist small">
        {steps.map(({ text, isDone, href }) => (
          <li key={text} className={isDone ? 'muted' : undefined}>
            {isDone ? <CircleCheck className="tone-green" role="img" aria-label="Done:" /> : <Circle />}
            {href && !isDone ? (
              <a className="link" href={href}>
                {text}
              </a>
            ) : (
              text
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
