import { useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send, newIdempotencyKey } from '../../../client/api.ts';
import { blobOf, saveFile } from '../../../client/admin/download.ts';
import type { BackupSummary } from '../../../domain/backups/backup.stored.ts';
import { dayOf, formatMoment } from '../../../domain/dates.ts';
import { countOf } from '../../../domain/words.ts';
import { useSave } from '../data/use-save.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/admin-context.ts';

interface Props {
  backup: Omit<BackupSummary, 'partIds'> & { pieces: number };
  isLatest: boolean;
  /** A backup or restore is running, so no other can start. */
  isBusy: boolean;
}

const REASONS: Record<BackupSummary['reason'], string> = {
  nightly: 'Nightly',
  asked: 'Asked for',
  'before-restore': 'Made before a restore',
};

const MODES = {
  repair: {
    action: 'Repair Now',
    promise: 'A repair puts back what is missing or damaged, and leaves the rest alone.',
  },
  'go-back': {
    action: 'Go Back Now',
    promise:
      'Orders, refunds, shipments and whatever customers have sent all stay. The present is backed up first, and checkout closes meanwhile.',
  },
};

type Mode = keyof typeof MODES;

export function BackupEntry({
  backup: { id, takenAt, reason, orders, bytes, pieces },
  isLatest,
  isBusy,
}: Props): ReactNode {
  const { timeZone } = useSettings();
  const save = useSave();
  const [preview, setPreview] = useState<{ mode: Mode; changes: string[] } | null>(null);

  async function download(): Promise<void> {
    const blobs: Blob[] = [];
    while (blobs.length < pieces)
      blobs.push(await blobOf(admin.backups.$get({ query: { file: id, piece: String(blobs.length) } })));
    saveFile(new Blob(blobs), `${dayOf(takenAt, timeZone)}.backup`);
  }

  async function showPreview(mode: Mode): Promise<void> {
    const json = { id: newIdempotencyKey(), restore: id, mode, preview: true };
    setPreview({ mode, changes: (await send(() => admin.backups.$post({ json }))).changes });
  }

  async function restore(requestId: string, mode: Mode): Promise<void> {
    await save(send(() => admin.backups.$post({ json: { id: requestId, restore: id, mode } })));
    setPreview(null);
  }

  return (
    <li className="stack">
      <div className="row row--apart">
        <div className="text">
          <h2 className="line__name">
            {formatMoment(takenAt, timeZone)} {isLatest && <span className="badge muted">Latest</span>}
          </h2>
          <p className="small muted">
            {REASONS[reason]} · {countOf(orders, 'order')} · {Math.max(0.1, bytes / 1e6).toFixed(1)} MB
          </p>
        </div>
        <div className="toolbar">
          <ActionForm action="Download" quiet submit={download} />
          <ActionForm action="Repair" quiet disabled={isBusy} submit={() => showPreview('repair')} />
          <ActionForm action="Go Back" quiet disabled={isBusy} submit={() => showPreview('go-back')} />
        </div>
      </div>
      {preview && (
        <section className="panel stack" role="status">
          <h3 className="label">
            {preview.changes.length > 0 ? 'What would change' : 'Nothing would change'}
          </h3>
          {preview.changes.map((change) => (
            <p key={change}>{change}</p>
          ))}
          <p className="small muted">
            {MODES[preview.mode].promise} The shop is then checked against Stripe.
          </p>
          <div className="toolbar">
            <ActionForm
              key={preview.mode}
              action={MODES[preview.mode].action}
              disabled={isBusy}
              submit={({ id: requestId }) => restore(requestId, preview.mode)}
            />
            <button className="text-button" type="button" onClick={() => setPreview(null)}>
              Cancel
            </button>
          </div>
        </section>
      )}
    </li>
  );
}
