import type { ReactNode, Ref } from 'react';
import type { Card } from '../../../domain/catalogue/listing.ts';
import { pricePaid } from '../../../domain/catalogue/prices.ts';
import {
  describeOptions,
  type RatedProduct,
  type StockedVariant,
} from '../../../domain/catalogue/product.ts';
import { formatDayAndTime, minutesUntil } from '../../../domain/dates.ts';
import { formatMoney } from '../../../domain/money.ts';
import { FINAL_SALE_NOTE, preOrderNote } from '../../../domain/pricing/line.ts';
import { Headline } from '../../brand/Headline.tsx';
import { dialogCommand } from '../../controls/dialog-command.ts';
import { RatingSummary } from '../../reviews/Stars.tsx';
import { Price } from '../Price.tsx';
import { StockLabel } from '../StockLabel.tsx';
import { AddButton } from './AddButton.tsx';
import { Countdown } from './Countdown.tsx';
import { Gallery, type Zoomed } from './Gallery.tsx';
import { ColorPicker, SizePicker } from './Pickers.tsx';
import { itemToAdd, type ShownProduct } from './view-props.ts';

export interface ProductProps {
  product: Card & Pick<RatedProduct, 'finalSale' | 'limitPerCustomer' | 'offer'>;
  hasSizeGuide: boolean;
  timeZone: string;
}

interface Props extends ProductProps, Omit<ShownProduct, 'product'> {
  now: number;
  ref?: Ref<HTMLDivElement>;
  onZoom?(picture: Zoomed): void;
  waitlist: ReactNode;
  /** The product's description and details, shown below the form. */
  children: ReactNode;
}

export function ProductView({
  hasSizeGuide,
  timeZone,
  now,
  ref,
  onZoom,
  waitlist,
  children,
  ...shown
}: Props): ReactNode {
  const { product, choice } = shown;
  const { opensAt, shipsOn, limitPerCustomer, offer } = product;
  return (
    <div className="product" ref={ref} data-product={product.id}>
      <Gallery {...shown} onZoom={onZoom} />
      <div className="product__info">
        <div className="product__head">
          <p className="label muted">{product.category}</p>
          <Headline look="title" text={product.name} />
          <Price product={product} variant={choice.variant} />
          {offer && <p className="offer">{offer}</p>}
          {product.rating.totalReviews > 0 && (
            <a href="#reviews">
              <RatingSummary rating={product.rating} />
            </a>
          )}
          {shipsOn && <p className="tone-amber">{preOrderNote(shipsOn)}</p>}
          {limitPerCustomer && <p className="small muted">Limit {limitPerCustomer} per customer</p>}
          {product.finalSale && <p className="small tone-amber">{FINAL_SALE_NOTE}</p>}
        </div>
        {opensAt && (
          <div className="product__drop">
            <Countdown until={opensAt} now={now} />
            <p>{formatDayAndTime(opensAt, timeZone)}</p>
          </div>
        )}

        <form
          className="product__form"
          data-add={JSON.stringify(itemToAdd(shown, 'cart'))}
          autoComplete="off"
        >
          <ColorPicker {...shown} />
          <div className="product__buy">
            <SizePicker {...shown} />
            <div className="product__stock">
              <p role="status" hidden={opensAt !== null}>
                <Availability {...shown} now={now} />
              </p>
              {hasSizeGuide && (
                <button className="text-button" type="button" {...dialogCommand('size-guide', 'show-modal')}>
                  Size guide
                </button>
              )}
            </div>
            <div className="product__add">
              <p className="small">
                <span className="figure">{formatMoney(pricePaid(product, choice.variant))}</span>
                <br />
                {describeOptions(choice)}
              </p>
              <AddButton className="button button--wide" {...shown} />
            </div>
          </div>
        </form>
        <details
          className="disclosure"
          hidden={!opensAt && soldOutVariants(shown).length === 0}
          // Open before the product's release. After it, omit `open` altogether: `open={false}` would close a
          // section that the shopper had opened each time the product is redrawn.
          {...(opensAt !== null && { open: true })}
          suppressHydrationWarning
        >
          <summary>Tell me when it {opensAt ? 'drops' : 'is back'}</summary>
          <div>{waitlist}</div>
        </details>
        <div>{children}</div>
      </div>
    </div>
  );
}

/** The sold-out variants in the selected colour, which the back-in-stock form offers. */
export function soldOutVariants({ product, choice }: ShownProduct): StockedVariant[] {
  return product.variants.filter(({ color, available }) => color === choice.color && available === 0);
}

function Availability({
  product,
  choice: { variant, size, color },
  now,
}: ShownProduct & { now: number }): ReactNode {
  if (!variant && !size) return 'Choose a size';
  if (!variant)
    return (
      <span className="tone-red">
        {size} is not made in {color}
      </span>
    );
  return (
    <>
      <StockLabel {...variant} shipsOn={product.shipsOn} />
      {variant.heldUntil && `. Some may return in ${minutesUntil(variant.heldUntil, now)} min`}
    </>
  );
}
