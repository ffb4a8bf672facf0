import { type ReactNode, useState } from 'react';
import { send } from '../../../client/api.ts';
import { shopNow } from '../../../client/clock.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { dayOf, formatDay } from '../../../domain/dates.ts';
import { lastReturnDay } from '../../../domain/orders/receipt.ts';
import { linesIn, unitsByLine, unitsKept } from '../../../domain/orders/units.ts';
import { readReturnRequest, ReturnFields } from '../../customers/ReturnFields.tsx';
import type { Submission } from '../../use-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/admin-context.ts';
import { orderApi, type OrderFormProps } from './order-form.ts';

export function StartReturnForm({ order, param, save }: OrderFormProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const settings = useSettings();
  const items = linesIn(order, unitsByLine(order, unitsKept));
  if (items.length === 0) return null;

  const lastDay = lastReturnDay(order, settings);
  const finalSale = items.filter((item) => item.finalSale).map(({ name }) => name);

  async function start(submission: Submission): Promise<void> {
    const json = { id: submission.id, version: order.version, ...readReturnRequest(submission, items) };
    await save(
      send(() => orderApi.returns.$post({ param, json })),
      'Return started',
    );
    setOpen(false);
  }

  return (
    <details
      className="disclosure"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>Start a return or exchange</summary>
      {isOpen && (
        <ActionForm action="Start Return" saved="" deliberate submit={start}>
          {({ field }) => (
            <>
              <Notice>
                {dayOf(shopNow(), settings.timeZone) > lastDay &&
                  `The policy's time ran out on ${formatDay(lastDay)}.`}
              </Notice>
              <Notice>{finalSale.length > 0 && `Sold as final sale: ${finalSale.join(', ')}.`}</Notice>
              <ReturnFields items={items} field={field} />
            </>
          )}
        </ActionForm>
      )}
    </details>
  );
}
