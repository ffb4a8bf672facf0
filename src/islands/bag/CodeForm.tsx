import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { $bag, removeGiftCard, setCode } from '../../client/bag.ts';
import { reveal } from '../../client/reveal.ts';
import { Field } from '../../components/forms/Field.tsx';
import { offersOn, type BagView } from '../../domain/bag/bag.ts';
import { formatMoney, type Cents } from '../../domain/money.ts';
import { describeGiftCard } from '../../domain/pricing/amount-due.ts';
import type { Totals } from '../../domain/pricing/line.stored.ts';
import { useForm } from '../use-form.ts';

/**
 * Shows the bag's automatic offers, discount code and gift cards, with one field for entering either a discount
 * code or a gift card code. `totals` says how much each gift card pays.
 */
export function CodeForm({ totals }: { totals: Totals }): ReactNode {
  const { code, items = [], giftCards = [] } = useStore($bag) ?? {};
  return (
    <div>
      <div className="offers" aria-live="polite">
        {offersOn(items).map(
          ({ code, note }) =>
            note && (
              <p className="offer" key={code}>
                {note}
              </p>
            ),
        )}
      </div>
      {code && (
        <Entered
          text={code.description}
          problem={code.refusal ?? code.whyUnused}
          action="Remove code"
          remove={() => setCode(null)}
        />
      )}
      {giftCards.map((card) => (
        <Entered
          key={card.id}
          text={describeBalance(card, totals.giftCards?.find(({ id }) => id === card.id)?.amount ?? 0)}
          problem={card.disabled ? `${describeGiftCard(card)} has been disabled.` : null}
          action="Remove gift card"
          remove={() => removeGiftCard(card.id)}
        />
      ))}
      {/* The `key` changes when a code is accepted, which remounts the entry form closed and empty. */}
      <Entry key={[code?.code, ...giftCards.map(({ id }) => id)].join()} />
    </div>
  );
}

function describeBalance(card: BagView['giftCards'][number], used: Cents): string {
  const after = used > 0 ? `, and ${formatMoney(card.balance - used)} after this order` : '';
  return `${describeGiftCard(card)} has ${formatMoney(card.balance)}${after}`;
}

interface EnteredProps {
  text: string;
  /** Shown in place of `text`. */
  problem: string | null;
  action: string;
  remove(): Promise<void>;
}

function Entered({ text, problem, action, remove }: EnteredProps): ReactNode {
  const { sending, failure, onSubmit } = useForm(remove);
  const warning = failure?.userMessage ?? problem;
  return (
    <form className="code small" onSubmit={onSubmit}>
      <p className={warning ? 'tone-amber' : ''} role="status">
        {warning ?? text}
      </p>
      <button className="text-button" aria-disabled={sending}>
        {action}
      </button>
    </form>
  );
}

function Entry(): ReactNode {
  const { sending, failure, field, onSubmit } = useForm(({ value }) => setCode(value('code')));
  const input = field('code', 'Code');
  return (
    <details>
      <summary className="text-button">Have a discount code or gift card?</summary>
      <form className="code code--entry" onSubmit={onSubmit}>
        <Field
          ref={failure ? reveal : null}
          {...input}
          error={input.error ?? failure?.userMessage}
          required
          autoCapitalize="characters"
          autoComplete="off"
        />
        <button className="button button--outline button--small" aria-disabled={sending}>
          Apply
        </button>
      </form>
    </details>
  );
}
