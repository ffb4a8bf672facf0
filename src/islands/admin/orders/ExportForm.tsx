import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { download } from '../../../client/admin/download.ts';
import { SelectField } from '../../../components/forms/Field.tsx';
import { addDays, type Day } from '../../../domain/dates.ts';
import { ActionForm } from '../parts/ActionForm.tsx';

export function ExportForm({ today }: { today: Day }): ReactNode {
  const year = today.slice(0, 4);
  const month = today.slice(0, 7);
  const periods = {
    'This month': month,
    'Last month': addDays(`${month}-01`, -1).slice(0, 7),
    Today: today,
    'This year': year,
    'Last year': String(Number(year) - 1),
    'All orders': '',
  };
  return (
    <details className="disclosure">
      <summary>Export for a spreadsheet</summary>
      <ActionForm action="Download CSV" quiet submit={({ value }) => downloadOrders(value('period'))}>
        {() => (
          <SelectField name="period" label="Period">
            {Object.entries(periods).map(([label, period]) => (
              <option key={label} value={period}>
                {label}
              </option>
            ))}
          </SelectField>
        )}
      </ActionForm>
    </details>
  );
}

function downloadOrders(period: string): Promise<void> {
  return download(admin['orders.csv'].$get({ query: { period } }), `orders-${period || 'all'}.csv`);
}
