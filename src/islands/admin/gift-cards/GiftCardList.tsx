import { useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { Pager } from '../../../components/controls/Pager.tsx';
import { Message } from '../../../components/feedback/Message.tsx';
import { Field, TextField } from '../../../components/forms/Field.tsx';
import { dayOf, formatShortDay } from '../../../domain/dates.ts';
import { ORIGIN_NAMES, type GiftCardView } from '../../../domain/gift-cards/gift-card-view.ts';
import { formatMoney, parseDollars } from '../../../domain/money.ts';
import { MAX_GIFT_MESSAGE_LENGTH } from '../../../domain/pricing/gift-card-line.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import type { ChangedGiftCard } from '../../../server/admin/gift-cards.ts';
import type { Submission } from '../../use-form.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useSave } from '../data/use-save.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { ShopifyImport } from '../imports/ShopifyImport.tsx';
import { SearchBox } from '../navigation/SearchBox.tsx';
import { useFilters, usePageStarts } from '../navigation/use-screen.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/admin-context.ts';
import { MoneyField } from '../parts/MoneyField.tsx';
import { NewCode } from './NewCode.tsx';

export default function GiftCardList(): ReactNode {
  const [starts, setStarts] = usePageStarts();
  const search = useFilters().filter('search');
  const query = useScreenQuery(queries.giftCards({ search, cursor: starts.at(-1)?.toString() }));

  return (
    <div className="stack">
      <div className="toolbar">
        <SearchBox label="Search gift cards" placeholder="Search by e-mail, order or the end of a code" />
      </div>
      <div>
        <details className="disclosure">
          <summary>Issue a gift card</summary>
          <IssueForm />
        </details>
        <details className="disclosure">
          <summary>Import from Shopify</summary>
          <ShopifyImport kind="giftCards" />
        </details>
      </div>
      <AwaitQuery query={query} what="gift cards">
        {({ rows, cursor, owed }) => (
          <>
            <p className="small muted">{formatMoney(owed)} is still owed on all cards.</p>
            <ul>
              {rows.map((card) => (
                <Row key={card.id} card={card} />
              ))}
            </ul>
            {rows.length === 0 && <Message title={search ? 'No gift cards found' : 'No gift cards yet'} />}
            <Pager starts={starts} next={cursor} onChange={setStarts} />
          </>
        )}
      </AwaitQuery>
    </div>
  );
}

function Row({ card }: { card: GiftCardView }): ReactNode {
  const { timeZone } = useSettings();
  return (
    <li>
      <a className="list-row" href={adminPaths.giftCard(card.id)}>
        <span>
          <strong>…{card.last4}</strong>{' '}
          <span className="small muted">{formatShortDay(dayOf(card.createdAt, timeZone))}</span>
        </span>
        <span className="figure">{formatMoney(card.balance)}</span>
        <span className="list-row__who">{card.email || 'No e-mail'}</span>
        <span className={card.disabled ? 'badge tone-red' : 'badge muted'}>
          {card.disabled ? 'Disabled' : ORIGIN_NAMES[card.origin]}
        </span>
      </a>
    </li>
  );
}

function IssueForm(): ReactNode {
  const save = useSave();
  const [issued, setIssued] = useState<ChangedGiftCard | null>(null);

  async function issue({ id, value, form }: Submission): Promise<void> {
    const json = {
      id,
      amount: parseDollars(value('amount')) ?? 0,
      email: value('email') || undefined,
      message: value('message'),
      reason: value('reason'),
    };
    setIssued(await save(send(() => admin['gift-cards'].$post({ json }))));
    form.reset();
  }

  return (
    <div className="with-aside">
      <ActionForm action="Issue Gift Card" deliberate submit={issue}>
        {({ field }) => (
          <>
            <div className="fields">
              <MoneyField {...field('amount', 'Amount')} cents={null} required />
              <Field {...field('email', 'E-mail it to (optional)')} type="email" autoComplete="off" />
            </div>
            <TextField
              {...field('message', 'Message in that e-mail (optional)')}
              rows={2}
              maxLength={MAX_GIFT_MESSAGE_LENGTH}
            />
            <Field {...field('reason', 'Reason, for staff (optional)')} maxLength={200} />
          </>
        )}
      </ActionForm>
      {issued && <NewCode key={issued.id} card={issued} />}
    </div>
  );
}
