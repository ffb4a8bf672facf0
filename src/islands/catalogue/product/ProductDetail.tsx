import './product.css';
import { useStore } from '@nanostores/react';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { shopNow } from '../../../client/clock.ts';
import { $live } from '../../../client/live.ts';
import { Price } from '../../../components/catalogue/Price.tsx';
import { StockLabel } from '../../../components/catalogue/StockLabel.tsx';
import { dialogCommand } from '../../../components/controls/DialogHead.tsx';
import { RatingSummary } from '../../../components/reviews/Stars.tsx';
import type { Card } from '../../../domain/catalogue/listing.ts';
import { liveFactsOf, stampOf, withLiveFacts } from '../../../domain/catalogue/live.ts';
import { pricePaid } from '../../../domain/catalogue/prices.ts';
import {
  describeOptions,
  productPath,
  type Options,
  type Product,
} from '../../../domain/catalogue/product.ts';
import { formatAppointment, minutesUntil } from '../../../domain/dates.ts';
import { formatMoney } from '../../../domain/money.ts';
import { FINAL_SALE_NOTE, preOrderNote } from '../../../domain/pricing/line.ts';
import { island } from '../../Boundary.tsx';
import { useAwake } from '../../use-awake.ts';
import { Gallery } from './Gallery.tsx';
import { ColorPicker, SizePicker } from './Pickers.tsx';
import { useRelease } from './release.tsx';
import { useAdd } from './use-add.ts';
import { useChoice, type Choice } from './use-choice.ts';
import { WaitlistForm } from './WaitlistForm.tsx';

interface Props {
  product: Card & Pick<Product, 'finalSale' | 'limitPerCustomer'>;
  hasSizeGuide: boolean;
  timeZone: string;
  /** The description and details, which stay static HTML. */
  children: ReactNode;
}

export const ProductDetail = island(function ProductDetail({
  product: built,
  hasSizeGuide,
  timeZone,
  children,
}: Props): ReactNode {
  const { product, countdown } = useRelease(
    withLiveFacts(built, useStore($live, { ssr: 'initial' })[built.id]),
  );
  const choice = useAddressedChoice(product);
  const add = useAdd(product, choice, 'cart');

  return (
    <div className="product" ref={useAwake()} data-live={stampOf(liveFactsOf(product))}>
      <Gallery product={product} color={choice.color} />
      <div className="product__info">
        <div className="product__head">
          <p className="label muted">{product.category}</p>
          <h1 className="title">{product.name}</h1>
          <Price product={product} variant={choice.variant} />
          {product.rating.totalReviews > 0 && (
            <a href="#reviews">
              <RatingSummary rating={product.rating} />
            </a>
          )}
          {product.shipsOn && <p className="tone-amber">{preOrderNote(product.shipsOn)}</p>}
          {product.limitPerCustomer && (
            <p className="small muted">Limit {product.limitPerCustomer} per customer</p>
          )}
          {product.finalSale && <p className="small tone-amber">{FINAL_SALE_NOTE}</p>}
        </div>
        {product.opensAt !== null && (
          <div className="product__drop">
            {countdown}
            <p>{formatAppointment(product.opensAt, timeZone)}</p>
          </div>
        )}

        <form className="product__form" ref={choice.form} onSubmit={add.onSubmit} autoComplete="off">
          <ColorPicker product={product} choice={choice} />
          <div className="product__buy">
            <SizePicker product={product} choice={choice} />
            <div className="product__stock">
              <p role="status" hidden={countdown !== null}>
                {' '}
                {choice.variant ? (
                  <>
                    <StockLabel {...choice.variant} />
                    {choice.variant.heldUntil &&
                      `. Some may return in ${minutesUntil(choice.variant.heldUntil, shopNow())} min`}
                  </>
                ) : (
                  <span className="tone-red">
                    {choice.size} is not made in {choice.color}
                  </span>
                )}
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
              <button className="button button--wide" {...add.button} />
            </div>
          </div>
        </form>
        <WaitlistForm product={product} choice={choice} />
        <div>{children}</div>
      </div>
    </div>
  );
});

/** The choice starts from `?size=` and `?color=`, and the address follows it, so that a shared link shows the same. */
function useAddressedChoice({ id, variants }: Card): Choice {
  const [addressed, setAddressed] = useState<Partial<Options>>({});
  useLayoutEffect(() => {
    const params = new URLSearchParams(location.search);
    setAddressed({ size: params.get('size'), color: params.get('color') });
  }, []);

  const choice = useChoice(variants, addressed);
  return {
    ...choice,
    pick(options) {
      choice.pick(options);
      if (Object.keys(options).length > 0)
        history.replaceState(null, '', productPath(id, { ...choice, ...options }));
    },
  };
}
