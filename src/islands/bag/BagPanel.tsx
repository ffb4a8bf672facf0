import './bag.css';
import type { ReactNode } from 'react';
import { refreshBag } from '../../client/bag.ts';
import { dialogCommand } from '../../components/controls/dialog-command.ts';
import { DialogHead } from '../../components/controls/DialogHead.tsx';
import { Loading } from '../../components/feedback/Loading.tsx';
import { Message } from '../../components/feedback/Message.tsx';
import { Notice } from '../../components/feedback/Notice.tsx';
import { Sums } from '../../components/orders/Sums.tsx';
import { discountNameOf, EMPTY_VIEW, totalsOfBag } from '../../domain/bag/bag.ts';
import { formatMoney } from '../../domain/money.ts';
import { amountDue, giftCardRows, withGiftCards } from '../../domain/pricing/amount-due.ts';
import { isGiftCardsOnly, priceOfGiftCards } from '../../domain/pricing/gift-card-line.ts';
import type { Totals } from '../../domain/pricing/line.stored.ts';
import { toFreeShipping, totalsRows } from '../../domain/pricing/pricing.ts';
import type { Rate, RatePrice } from '../../domain/pricing/rates.ts';
import { island } from '../Boundary.tsx';
import { useHydratedRef } from '../use-hydrated-ref.ts';
import { BagLine } from './BagLine.tsx';
import { BagWallets } from './BagWallets.tsx';
import { CodeForm } from './CodeForm.tsx';
import { useBagPanel } from './use-bag-panel.ts';

export const BagPanel = island(function BagPanel({ rate }: { rate: Omit<Rate, 'countries'> }): ReactNode {
  const root = useHydratedRef();
  const { bag, failed, clearing, lines, isOpen, ...actions } = useBagPanel(root);
  const items = bag?.items ?? [];
  // While the bag is being cleared, its lines vanish at once but the footer keeps the old totals and says
  // "Clearing...".
  const priced = clearing ?? bag ?? EMPTY_VIEW;
  const totals = withGiftCards(totalsOfBag(priced, rate), priced.items, priced.giftCards);
  const goodsSubtotal = totals.subtotal - priceOfGiftCards(items);
  const isOnlyGiftCards = isGiftCardsOnly(items);

  return (
    <div className="bag" ref={root} tabIndex={-1}>
      <DialogHead id="bag" title="Shopping Bag">
        {items.length > 0 && <span className="badge">{items.length}</span>}
      </DialogHead>
      {lines.length > 0 && !isOnlyGiftCards && (
        <FreeShipping totals={{ ...totals, subtotal: goodsSubtotal }} rate={rate} />
      )}

      <div className="dialog__body">
        {!bag && !failed && <Loading label="Loading your bag..." />}
        <Notice tone="error">
          {failed && (
            <>
              {bag
                ? 'We could not bring your bag up to date.'
                : 'Your bag could not be loaded. Nothing in it is lost.'}{' '}
              <button className="link" type="button" onClick={() => void refreshBag()}>
                Try Again
              </button>
            </>
          )}
        </Notice>
        <ul className="bag__lines">
          {bag?.withdrawn.map(({ id, name }) => (
            <li className="notice" key={id}>
              {name} is no longer available, and has been taken out of your bag.{' '}
              <button className="link" type="button" onClick={() => actions.remove(id)}>
                Dismiss
              </button>
            </li>
          ))}
          {lines.map((line) => (
            <BagLine key={line.item.sku} {...line} actions={actions} />
          ))}
        </ul>
        {bag && (items.length > 0 || bag.code || bag.giftCards.length > 0) && <CodeForm totals={totals} />}
        {bag && items.length === 0 && !clearing && (
          <Message as="h3" title="Your bag is empty" text={import.meta.env.WORDS.emptyBag}>
            <button className="button" type="button" {...dialogCommand('bag', 'close')}>
              Browse Products
            </button>
          </Message>
        )}
      </div>

      {(items.length > 0 || clearing) && (
        <div className="bag__foot">
          <Sums rows={[...totalsRows(totals), ...giftCardRows(totals)]} />
          {!clearing && (
            <BagWallets
              shown={{ items, totals, rate: isOnlyGiftCards ? null : rate, code: discountNameOf(priced) }}
              isOpen={isOpen}
            />
          )}
          <button className="button" type="button" disabled={clearing !== null} onClick={actions.checkOut}>
            Checkout · {formatMoney(amountDue(totals))}
          </button>
          <div className="row row--apart">
            <button className="text-button" type="button" {...dialogCommand('bag', 'close')}>
              Continue Shopping
            </button>
            <button
              className="text-button"
              type="button"
              disabled={clearing !== null}
              onClick={actions.clear}
            >
              {clearing ? 'Clearing...' : 'Clear Bag'}
            </button>
          </div>
        </div>
      )}
    </div>
  );
});

function FreeShipping({
  totals: { subtotal, shipping },
  rate,
}: {
  totals: Totals;
  rate: RatePrice;
}): ReactNode {
  const missing = shipping === 0 && subtotal > 0 ? 0 : toFreeShipping(subtotal, rate);
  if (missing === null) return null;
  return (
    <div className="bag__shipping">
      <p>{missing > 0 ? `Add ${formatMoney(missing)} for free shipping` : 'Your order ships free'}</p>
      <progress className="meter" value={subtotal} max={subtotal + missing} aria-hidden />
    </div>
  );
}
