import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { download } from '../../../client/admin/download.ts';
import { countOf } from '../../../domain/words.ts';
import { ShopifyImport } from '../imports/ShopifyImport.tsx';
import { ActionForm } from '../parts/ActionForm.tsx';

export function MailingList({ subscribers }: { subscribers: number }): ReactNode {
  return (
    <section className="stack">
      <h2 className="label">The list</h2>
      <p>{countOf(subscribers, 'confirmed subscriber')}.</p>
      <ActionForm
        action="Download the List"
        quiet
        submit={() => download(admin['subscribers.csv'].$get(), 'subscribers.csv')}
      />
      <ShopifyImport kind="customers" />
    </section>
  );
}
