import './stock-file.css';
import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { download } from '../../../client/admin/download.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { Refused } from '../../../components/feedback/Refused.tsx';
import { countOf } from '../../../domain/words.ts';
import type { Preview } from '../../../spreadsheets/stock/preview.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { FileButton } from '../parts/FileButton.tsx';
import { LeftOutRows } from '../parts/FileRows.tsx';
import { StockPreview } from './StockPreview.tsx';
import { useStockUpload } from './use-stock-upload.ts';

export function StockFile(): ReactNode {
  const { state: upload, read, revise, save, cancel } = useStockUpload();

  return (
    <details className="disclosure stock-file">
      <summary>Count in a spreadsheet</summary>
      <div className="stack">
        <p className="small muted">
          Download the stock, write what you count in the On hand column, and upload the file. A Shopify
          inventory file works too. You see the changes before they are saved.
        </p>
        <div className="toolbar">
          <ActionForm action="Download Stock" quiet submit={downloadStock} />
          <FileButton onFile={(file) => void read(file)}>Upload Stock</FileButton>
        </div>
        <p className="small" role="status">
          {upload.step === 'reading' && 'Reading the file…'}
          {upload.step === 'preview' && `${upload.name}: ${summarize(upload.outcome)}`}
        </p>
        {upload.step === 'failed' && <Refused>{upload.problem}</Refused>}
        {upload.step === 'preview' && (
          <StockPreview
            preview={upload.outcome}
            revise={revise}
            save={({ id }) => save(id)}
            cancel={cancel}
          />
        )}
        {upload.step === 'saved' && (
          <>
            <Notice tone="good">Saved {countOf(upload.outcome.changes.length, 'change')}.</Notice>
            <LeftOutRows rows={upload.outcome.leftOut} />
          </>
        )}
      </div>
    </details>
  );
}

function summarize({ file, changes, unchanged }: Preview): string {
  const verdict = changes.length > 0 ? countOf(changes.length, 'change') : 'No changes';
  return `${countOf(file.variants, 'variant')}, ${countOf(file.units, 'unit')}. ${verdict}, ${unchanged} the same, ${file.variants - changes.length - unchanged} left out.`;
}

function downloadStock(): Promise<void> {
  return download(admin['inventory.csv'].$get({ query: { basis: 'onHand' } }), 'stock.csv');
}
