import './grid.css';
import type { ReactNode } from 'react';
import { ApiError } from '../../../client/api.ts';
import { toastError } from '../../../client/toast.ts';
import { Picture } from '../../../components/catalogue/Picture.tsx';
import { colorsOf, describeItem, sizesOf } from '../../../domain/catalogue/product.ts';
import { ONE_SIZE } from '../../../domain/catalogue/sizes.ts';
import { sum } from '../../../domain/money.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { shortfallOf } from '../../../domain/stock/count-change.ts';
import { countedAs, countOn, isOnPreOrder, type ShelfCount } from '../../../domain/stock/shelf-counts.ts';
import { shelfLabel, stockLevel } from '../../../domain/stock/stock-labels.ts';
import { countOf } from '../../../domain/words.ts';
import type { ProductInventory } from '../../../server/admin/stock/inventory.ts';
import { useForm } from '../../use-form.ts';
import type { StockEdits } from './use-stock-edits.ts';

const TONES = { 'Out of Stock': 'tone-red', 'Low Stock': 'tone-amber', 'In Stock': 'tone-green' };

const orNone = (values: string[]): (string | null)[] => (values.length > 0 ? values : [null]);

function toastSaveError(error: ApiError): void {
  if (error.isRefusal) toastError('Not saved', `${error.userMessage} Check the numbers and save again.`);
  else toastError('Error', 'Failed to update inventory');
}

export function ProductStock({
  product,
  edits,
}: {
  product: ProductInventory;
  edits: StockEdits;
}): ReactNode {
  const { name, variants } = product;
  const { sending, onSubmit } = useForm(({ id }) => edits.save(product, id), toastSaveError);
  const units = sum(variants.map(({ shelf }) => shelf));
  const sizes = orNone(sizesOf(variants));

  return (
    <form className="stock" aria-label={name} onSubmit={onSubmit}>
      <div className="line">
        <Picture source={product.picture} alt="" sizes="64px" />
        <div>
          <h2 className="line__name">{name}</h2>
          <p className="small muted">
            {product.category} · {countOf(units, 'unit')} for sale
            {product.hidden && ' · Hidden'}
          </p>
          <span className={`badge ${TONES[shelfLabel(units)]}`}>{shelfLabel(units)}</span>{' '}
          {isOnPreOrder(product) && <span className="badge tone-amber">Pre-order</span>}
          <div>
            <a className="text-button" href={adminPaths.stock(product.id)}>
              Deliveries and history
            </a>
          </div>
        </div>
      </div>

      <div className="stock__grid">
        <table>
          <thead>
            <tr>
              <td />
              {sizes.map((size) => (
                <th key={size} scope="col">
                  {size ?? ONE_SIZE}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {orNone(colorsOf(variants)).map((color) => (
              <tr key={color}>
                <th scope="row">{color ?? 'Units'}</th>
                {sizes.map((size) => {
                  const count = variants.find((each) => each.size === size && each.color === color);
                  return <td key={size}>{count && <Count name={name} count={count} edits={edits} />}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>

      <button className="button button--small" disabled={!edits.isEdited(product)} aria-disabled={sending}>
        Save Changes
      </button>
    </form>
  );
}

function Count({ name, count, edits }: { name: string; count: ShelfCount; edits: StockEdits }): ReactNode {
  const edit = edits.editOf(count.sku);
  const onHand = edit ? Number(edit.text) : countOn('onHand', count);
  return (
    <>
      <input
        className="input"
        type="number"
        inputMode="numeric"
        min={0}
        required
        aria-label={describeItem({ ...count, name })}
        data-edited={edit !== undefined}
        value={edit?.text ?? onHand}
        data-level={stockLevel(count.shelf)}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => edits.edit(count, target.value)}
      />
      {(count.held > 0 || count.toShip > 0 || count.spare !== null) && (
        <small className="muted">
          {countedAs('onHand', onHand, count).shelf} {count.spare === null ? 'for sale' : 'to pre-order'}
        </small>
      )}
      {count.held > 0 && <small className="muted">{count.held} held</small>}
      {count.toShip > 0 && (
        <small className={shortfallOf(onHand, count) ? 'tone-red' : 'muted'}>{count.toShip} to ship</small>
      )}
      {edit?.was !== undefined && (
        <small className="tone-red">
          was {edit.was}, now {edit.seen}
        </small>
      )}
    </>
  );
}
