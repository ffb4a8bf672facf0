import type { ReactNode } from 'react';
import { reveal } from '../../../client/reveal.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { ChangedGiftCard } from '../../../server/admin/gift-cards.ts';
import { CopyField } from '../parts/CopyField.tsx';

/** Shows a code that has just been made. The shop does not store it, so this is the only time that staff see it. */
export function NewCode({ card: { code, email, balance } }: { card: ChangedGiftCard }): ReactNode {
  return (
    <section className="panel stack" role="status" tabIndex={-1} ref={reveal}>
      {code && <CopyField label={`The code for ${formatMoney(balance)}`} value={code} action="Copy Code" />}
      <p className="small muted text">
        {email ? `It is on its way to ${email}.` : 'Pass it on yourself.'} It is not shown again, but you can
        make a new one.
      </p>
    </section>
  );
}
