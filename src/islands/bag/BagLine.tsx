import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { StockLabel } from '../../components/catalogue/StockLabel.tsx';
import { Stepper } from '../../components/controls/Stepper.tsx';
import { LinePicture } from '../../components/orders/LinePicture.tsx';
import type { BagItem } from '../../domain/bag/bag.ts';
import { describeItem, describeOptions, productPath } from '../../domain/catalogue/product.ts';
import { formatMoney } from '../../domain/money.ts';
import { describeRecipient, GIFT_CARDS_PATH } from '../../domain/pricing/gift-card-line.ts';
import { FINAL_SALE_NOTE, preOrderNote } from '../../domain/pricing/line.ts';
import { lineTotal } from '../../domain/pricing/pricing.ts';
import type { BagActions } from './use-bag-panel.ts';

interface Props {
  item: BagItem;
  isRemoved: boolean;
  actions: BagActions;
}

export function BagLine({ item, isRemoved, actions }: Props): ReactNode {
  const { id, name, quantity, available, unitPrice, previousPrice } = item;
  const label = describeItem(item);
  return (
    <li className={isRemoved ? 'line line--removed' : 'line'}>
      <a href={item.gift ? GIFT_CARDS_PATH : productPath(item.productId, item)}>
        <LinePicture line={item} alt={name} sizes="88px" />
      </a>
      <div className="small">
        <h3 className="line__name">{name}</h3>
        <p className="muted text">{item.gift ? describeRecipient(item.gift) : describeOptions(item)}</p>
        {item.shipsOn && <p className="tone-amber">{preOrderNote(item.shipsOn)}</p>}
        {item.finalSale && <p className="tone-amber">{FINAL_SALE_NOTE}</p>}
        {previousPrice !== null && (
          <p className="tone-amber">
            Price changed from {formatMoney(previousPrice)} to {formatMoney(unitPrice)}
          </p>
        )}
        {quantity > available && <StockLabel available={available} shipsOn={item.shipsOn} isCounted />}
      </div>
      <span className="figure small">{isRemoved ? 'Removed' : formatMoney(lineTotal(item))}</span>
      {isRemoved ? (
        <div className="bag__controls">
          <button
            className="text-button"
            type="button"
            aria-label={`Undo removing ${label}`}
            onClick={() => actions.putBack(item)}
          >
            Undo
          </button>
        </div>
      ) : (
        <div className="bag__controls">
          {!item.gift && (
            <Stepper
              labels={[`Decrease quantity of ${label}`, `Increase quantity of ${label}`]}
              onStep={(by) => actions.step(id, by)}
            >
              <output className="figure small">{quantity}</output>
            </Stepper>
          )}
          <button
            className="icon-button"
            type="button"
            aria-label={`Remove ${label}`}
            onClick={() => actions.remove(id)}
          >
            <Trash2 />
          </button>
        </div>
      )}
    </li>
  );
}
