import { useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { Message } from '../../../components/feedback/Message.tsx';
import { Field, SelectField } from '../../../components/forms/Field.tsx';
import type { GiftCardChange } from '../../../domain/gift-cards/gift-card.schema.ts';
import { ORIGIN_NAMES, type GiftCardView } from '../../../domain/gift-cards/gift-card-view.ts';
import { formatMoney, parseDollars } from '../../../domain/money.ts';
import { describeGiftCard } from '../../../domain/pricing/amount-due.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import type { ChangedGiftCard } from '../../../server/admin/gift-cards.ts';
import type { Submission } from '../../use-form.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useSave } from '../data/use-save.ts';
import { useScreenQuery } from '../data/use-screen-query.ts';
import { BackLink } from '../navigation/BackLink.tsx';
import { ActionForm } from '../parts/ActionForm.tsx';
import { Figures } from '../parts/Figures.tsx';
import { WhenAndWho } from '../parts/History.tsx';
import { MoneyField } from '../parts/MoneyField.tsx';
import { NewCode } from './NewCode.tsx';

export default function GiftCardScreen({ id }: { id: string }): ReactNode {
  const query = useScreenQuery(queries.giftCards({ search: id }));
  return (
    <>
      <div>
        <BackLink to={adminPaths.giftCards}>All gift cards</BackLink>
      </div>
      <AwaitQuery query={query} what="the gift card">
        {({ rows: [card] }) =>
          card ? <Card card={card} /> : <Message as="h1" title="There is no such gift card" />
        }
      </AwaitQuery>
    </>
  );
}

function Card({ card }: { card: GiftCardView }): ReactNode {
  return (
    <>
      <div className="row">
        <h1 className="title">{describeGiftCard(card)}</h1>
        <span className="badge muted">{ORIGIN_NAMES[card.origin]}</span>
        {card.disabled && <span className="badge tone-red">Disabled</span>}
        {card.test && <span className="badge muted">Test</span>}
      </div>
      <div className="halves">
        <div className="stack stack--loose text">
          <Figures
            figures={[
              { label: 'Balance', figure: formatMoney(card.balance), detail: card.email || 'No e-mail' },
            ]}
          />
          <Ledger card={card} />
        </div>
        <Changes card={card} />
      </div>
    </>
  );
}

function Ledger({ card: { ledger } }: { card: GiftCardView }): ReactNode {
  return (
    <section className="stack small">
      <h2 className="label">Ledger</h2>
      <ol className="entries">
        {ledger.map(({ at, by, text, amount, orderSerial }, index) => (
          <li className="row row--apart" key={index}>
            <div>
              <p>
                {orderSerial ? (
                  <a className="link" href={adminPaths.order(orderSerial)}>
                    {text}
                  </a>
                ) : (
                  text
                )}
              </p>
              <WhenAndWho at={at} by={by} />
            </div>
            <span className="figure">{amount !== 0 && formatMoney(amount)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Changes({ card }: { card: GiftCardView }): ReactNode {
  const save = useSave();
  const [resent, setResent] = useState<ChangedGiftCard | null>(null);
  const switchTo = card.disabled ? 'Enable' : 'Disable';

  async function change({ id, value, form }: Submission, asked: Partial<GiftCardChange>): Promise<void> {
    const json = { ...asked, id, version: card.version, reason: value('reason') };
    const changed = await save(
      send(() => admin['gift-cards'][':id'].$patch({ param: { id: card.id }, json })),
    );
    form.reset();
    form.closest('details')?.removeAttribute('open');
    if (asked.resend) setResent(changed);
    else toast('Saved', `The balance is ${formatMoney(changed.balance)}.`);
  }

  const adjust = (sent: Submission): Promise<void> =>
    change(sent, { by: Number(sent.value('sign')) * (parseDollars(sent.value('by')) ?? 0) });

  return (
    <div className="stack">
      {resent && <NewCode key={resent.version} card={resent} />}
      <div>
        <details className="disclosure">
          <summary>Adjust the balance</summary>
          <ActionForm action="Adjust" deliberate submit={adjust}>
            {({ field }) => (
              <>
                <div className="fields">
                  <SelectField name="sign" label="Change">
                    <option value="1">Add</option>
                    <option value="-1">Take off, or pay out</option>
                  </SelectField>
                  <MoneyField {...field('by', 'Amount')} cents={null} required />
                </div>
                <Field {...field('reason', 'Reason')} required maxLength={200} />
              </>
            )}
          </ActionForm>
        </details>
        <details className="disclosure">
          <summary>Resend under a new code</summary>
          <ActionForm
            action="Make a New Code"
            deliberate
            submit={(sent) => change(sent, { resend: true, email: sent.value('email') || undefined })}
          >
            {({ field }) => (
              <>
                <Field
                  {...field('email', 'E-mail it to')}
                  key={card.email}
                  type="email"
                  autoComplete="off"
                  defaultValue={card.email}
                />
                <p className="small muted">The code ending in {card.last4} stops working at once.</p>
              </>
            )}
          </ActionForm>
        </details>
        <details className="disclosure">
          <summary>{switchTo} this card</summary>
          <ActionForm
            action={switchTo}
            deliberate
            submit={(sent) => change(sent, { disabled: !card.disabled })}
          >
            {({ field }) => <Field {...field('reason', 'Why')} required maxLength={200} />}
          </ActionForm>
        </details>
      </div>
    </div>
  );
}
