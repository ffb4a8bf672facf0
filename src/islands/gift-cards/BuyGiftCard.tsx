import './gift-cards.css';
import { useState, type ReactNode } from 'react';
import { addItem } from '../../client/bag.ts';
import { toast } from '../../client/toast.ts';
import { Refused } from '../../components/feedback/Refused.tsx';
import { Field, TextField } from '../../components/forms/Field.tsx';
import { formatRoundMoney, type Cents } from '../../domain/money.ts';
import { giftCardLine, MAX_GIFT_MESSAGE_LENGTH } from '../../domain/pricing/gift-card-line.ts';
import { island } from '../Boundary.tsx';
import { useForm } from '../use-form.ts';
import { useHydratedRef } from '../use-hydrated-ref.ts';

export const BuyGiftCard = island(function BuyGiftCard({
  name,
  amounts,
}: {
  name: string;
  amounts: Cents[];
}): ReactNode {
  const [shown, setShown] = useState(amounts[0] ?? 0);
  const { field, failure, sending, onSubmit } = useForm(async ({ id, value }) => {
    const amount = Number(value('amount'));
    await addItem(
      giftCardLine(0, amount, { to: value('giftCard.to'), message: value('giftCard.message') }),
      id,
    );
    toast('Added to bag', `A gift card for ${formatRoundMoney(amount)}.`);
  });

  return (
    <div className="gift-cards">
      <div className="gift-cards__card" aria-hidden>
        <span className="wordmark">{name}</span>
        <span className="headline figure">{formatRoundMoney(shown)}</span>
      </div>
      <form className="stack" ref={useHydratedRef<HTMLFormElement>()} method="post" onSubmit={onSubmit}>
        <fieldset className="field">
          <legend>Amount</legend>
          <div className="row">
            {amounts.map((amount, index) => (
              <label className="choice choice--box" key={amount}>
                <input
                  type="radio"
                  name="amount"
                  value={amount}
                  defaultChecked={index === 0}
                  onChange={() => setShown(amount)}
                />
                <span>{formatRoundMoney(amount)}</span>
              </label>
            ))}
          </div>
        </fieldset>
        <Field
          {...field('giftCard.to', "Recipient's e-mail (optional)")}
          type="email"
          autoComplete="off"
          maxLength={254}
        />
        <TextField
          {...field('giftCard.message', 'Message (optional)')}
          rows={3}
          maxLength={MAX_GIFT_MESSAGE_LENGTH}
        />
        <p className="small muted">
          We e-mail it as soon as you have paid. Leave the address empty to have it sent to you.
        </p>
        <Refused>{failure?.userMessage}</Refused>
        <button className="button" aria-disabled={sending}>
          {sending ? 'Adding...' : 'Add to Bag'}
        </button>
      </form>
    </div>
  );
});
