import type { ReactNode } from 'react';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { DropPanel } from './DropPanel.tsx';
import { MailingList } from './MailingList.tsx';

export default function DropsScreen(): ReactNode {
  const query = useScreenQuery(queries.drops);
  return (
    <AwaitQuery query={query} what="the drops">
      {({ drops, subscribers }) => (
        <div className="stack stack--loose">
          {drops.map((drop) => (
            <DropPanel key={drop.opensAt} drop={drop} subscribers={subscribers} />
          ))}
          {drops.length === 0 && (
            <p className="muted">
              Nothing is coming. Give a product or a collection a release time, and it shows here.
            </p>
          )}
          <MailingList subscribers={subscribers} />
        </div>
      )}
    </AwaitQuery>
  );
}
