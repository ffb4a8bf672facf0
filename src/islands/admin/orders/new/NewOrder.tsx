import './new-order.css';
import { type ReactNode, useState } from 'react';
import { reveal } from '../../../../client/reveal.ts';
import { Notice } from '../../../../components/feedback/Notice.tsx';
import { adminPaths } from '../../../../domain/staff/admin-paths.ts';
import { AwaitQuery } from '../../data/AwaitQuery.tsx';
import { queries } from '../../data/queries.ts';
import { useScreenQuery } from '../../data/use-screen-query.ts';
import { useLeaveWarning } from '../../navigation/use-screen.ts';
import { CopyField } from '../../parts/CopyField.tsx';
import { type DraftLine, type CreatedOrder, OrderForm } from './OrderForm.tsx';
import { type Pickable, ProductPicker } from './ProductPicker.tsx';

export function NewOrder(): ReactNode {
  const [created, setCreated] = useState<CreatedOrder | null>(null);
  return (
    <>
      <h1 className="title">New order</h1>
      {created ? (
        <Done created={created} onNext={() => setCreated(null)} />
      ) : (
        <Draft onCreated={setCreated} />
      )}
    </>
  );
}

function Draft({ onCreated }: { onCreated(created: CreatedOrder): void }): ReactNode {
  const query = useScreenQuery(queries.publicProducts);
  const [lines, setLines] = useState<DraftLine[]>([]);
  useLeaveWarning(lines.length > 0);
  const lineOf = (sku: string): DraftLine | undefined => lines.find((line) => line.sku === sku);

  function add(picked: Pickable): void {
    const known = lineOf(picked.sku);
    setLines(
      known
        ? lines.map((line) => (line === known ? { ...line, quantity: line.quantity + 1 } : line))
        : [...lines, { ...picked, quantity: 1 }],
    );
  }

  return (
    <div className="halves">
      <AwaitQuery query={query} what="products">
        {(products) => (
          <ProductPicker
            products={products}
            leftOf={({ sku, available }) => available - (lineOf(sku)?.quantity ?? 0)}
            onPick={add}
          />
        )}
      </AwaitQuery>
      {lines.length > 0 && <OrderForm lines={lines} onLines={setLines} onCreated={onCreated} />}
    </div>
  );
}

function Done({
  created: { number, serial, link },
  onNext,
}: {
  created: CreatedOrder;
  onNext(): void;
}): ReactNode {
  return (
    <div className="stack" ref={reveal} tabIndex={-1}>
      <Notice tone="good">
        {link ? 'Send them this link. It is kept under Quotes as ' : 'Done. It is order '}
        <a href={link ? adminPaths.quote(serial) : adminPaths.order(serial)}>{number}</a>.
      </Notice>
      {link && <CopyField label="Pay link" value={link} action="Copy Link" />}
      <div className="toolbar">
        <button
          className={`button button--small ${link ? 'button--outline' : ''}`}
          type="button"
          onClick={onNext}
        >
          Next Order
        </button>
      </div>
    </div>
  );
}
