import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { shopNow } from '../../../client/clock.ts';
import { countOf } from '../../../domain/words.ts';
import type { DiscountRow } from '../../../spreadsheets/shopify/discounts-file.ts';
import type { LeftOutRow } from '../../../spreadsheets/table/table.ts';
import type { TableFile } from '../../../spreadsheets/table/workbook.ts';
import { queries } from '../data/queries.ts';
import { describeTerms } from './describe-terms.ts';
import { useSettings } from '../parts/admin-context.ts';
import { FileButton } from '../parts/FileButton.tsx';
import { FileRows } from '../parts/FileRows.tsx';
import { UploadPanel, type UploadText } from '../parts/UploadPanel.tsx';
import { useUpload } from '../parts/use-upload.ts';

interface Outcome {
  /** The file's discounts whose codes the shop does not have. */
  fresh: DiscountRow[];
  known: number;
  leftOut: LeftOutRow[];
  /**
   * True if the owner has confirmed that a discount applies to whole orders wherever the file does not say whether
   * it is limited to some products.
   */
  isScopeConfirmed: boolean;
}

export function DiscountImport(): ReactNode {
  const client = useQueryClient();
  const settings = useSettings();

  async function preview(file: TableFile): Promise<Outcome> {
    const { readDiscountsFile } = await import('../../../spreadsheets/shopify/discounts-file.ts');
    const { discounts, leftOut } = readDiscountsFile(file, { now: shopNow(), timeZone: settings.timeZone });
    const taken = new Set((await client.query(queries.codes)).map(({ code }) => code));
    const fresh = discounts.filter(({ discount }) => !taken.has(discount.code));
    return { fresh, known: discounts.length - fresh.length, leftOut, isScopeConfirmed: false };
  }

  const upload = useUpload(preview, async (outcome) => {
    const discounts = outcome.fresh.map((row) => ({ ...row.discount, active: !staysOff(row, outcome) }));
    await send(() => admin.imports.$post({ json: { discounts } }));
    return outcome;
  });

  return (
    <div className="stack">
      <div>
        <FileButton onFile={(file) => void upload.read(file)}>Import Shopify Discounts</FileButton>
      </div>
      <UploadPanel upload={upload} textFor={textFor}>
        {(outcome) => (
          <>
            {outcome.fresh.some(({ isScopeKnown }) => !isScopeKnown) && (
              <div className="stack">
                <p className="small tone-amber">
                  This file does not say which codes are only for some products. They arrive turned off, for
                  you to check.
                </p>
                <label className="check">
                  <input
                    type="checkbox"
                    checked={outcome.isScopeConfirmed}
                    onChange={({ target }) => upload.revise({ ...outcome, isScopeConfirmed: target.checked })}
                  />{' '}
                  Turn them on for whole orders
                </label>
              </div>
            )}
            <FileRows caption="To import" headings={['Code', 'Row']} rows={outcome.fresh}>
              {(row) => (
                <>
                  <th scope="row">
                    {row.discount.code}{' '}
                    <small className="muted">
                      {describeTerms(row.discount, settings)}
                      {row.discount.uses && ` · ${countOf(row.discount.uses, 'use')} left`}
                      {staysOff(row, outcome) && ' · turned off'}
                    </small>
                  </th>
                  <td className="muted">{row.row}</td>
                </>
              )}
            </FileRows>
          </>
        )}
      </UploadPanel>
    </div>
  );
}

function staysOff({ isScopeKnown }: DiscountRow, { isScopeConfirmed }: Outcome): boolean {
  return !isScopeKnown && !isScopeConfirmed;
}

function textFor(outcome: Outcome): UploadText {
  const { fresh, known } = outcome;
  const off = fresh.filter((row) => staysOff(row, outcome)).length;
  const done = [
    `Imported ${countOf(fresh.length, 'code')}${off > 0 ? `, with ${off} turned off` : ''}.`,
    'The file does not say which were automatic. To make one so, edit it in Codes.',
    fresh.some(({ discount }) => discount.oncePerCustomer) &&
      'A customer who used a once-a-customer code at Shopify can use it once more here.',
  ];
  return {
    summary: `${fresh.length} to import, ${known} here already`,
    action: fresh.length > 0 ? `Import ${countOf(fresh.length, 'Code')}` : null,
    done: done.filter(Boolean).join(' '),
    noun: 'Discount',
  };
}
