import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { read } from '../../../client/api.ts';
import type { Drops } from '../../../server/drops/plans.ts';
import { Await } from '../../Await.tsx';
import { useScreenData } from '../navigation/use-screen.ts';
import { DropPanel } from './DropPanel.tsx';
import { MailingList } from './MailingList.tsx';

const loadDrops = (): Promise<Drops> => read(() => admin.drops.$get());

export default function DropsScreen(): ReactNode {
  const loaded = useScreenData(loadDrops);
  return (
    <Await loaded={loaded} what="the drops">
      {({ drops, subscribers }) => (
        <div className="stack stack--loose">
          {drops.map((drop) => (
            <DropPanel key={drop.opensAt} drop={drop} subscribers={subscribers} onSaved={loaded.set} />
          ))}
          {drops.length === 0 && (
            <p className="muted">
              Nothing is coming. Give a product or a collection a release time, and it shows here.
            </p>
          )}
          <MailingList subscribers={subscribers} onImported={loaded.reload} />
        </div>
      )}
    </Await>
  );
}
