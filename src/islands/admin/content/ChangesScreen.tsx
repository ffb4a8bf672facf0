import type { ReactNode } from 'react';
import { toast } from '../../../client/toast.ts';
import type { SettingsView } from '../../../server/content/settings.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { WhenAndWho } from '../parts/History.tsx';
import { AwaitContent } from './AwaitContent.tsx';
import { DownloadContent } from './DownloadContent.tsx';
import { useSaveContent } from './use-save-content.ts';

export default function ChangesScreen(): ReactNode {
  return <AwaitContent>{(content) => <Changes {...content} />}</AwaitContent>;
}

function Changes({ waiting, history, revision }: SettingsView): ReactNode {
  const save = useSaveContent();

  async function goBack(goBackTo: number | 'published', done: string): Promise<void> {
    await save({ goBackTo, revision });
    toast(done, 'This is in the history too, so it can be undone.');
  }

  return (
    <div className="halves">
      <section className="stack">
        <h2 className="label">Waiting to be published</h2>
        {waiting.length === 0 ? (
          <p className="muted">Shoppers see the latest settings, pages and collections.</p>
        ) : (
          <>
            <ul className="entries small text">
              {waiting.map((change) => (
                <li key={change}>{change}</li>
              ))}
            </ul>
            <ActionForm
              action="Discard These Changes"
              quiet
              submit={() => goBack('published', 'Changes discarded')}
            />
          </>
        )}
        <p className="small muted">
          Prices and stock count as soon as they are saved, and are not listed here. Each product has its own
          history.
        </p>
        <DownloadContent />
      </section>
      <section className="stack">
        <h2 className="label">History</h2>
        {history.length === 0 && <p className="muted">Nothing has been changed yet.</p>}
        <ol className="entries small">
          {history.map((entry) => (
            <li className="change-row" key={entry.revision}>
              <div>
                <p>{entry.text}</p>
                <WhenAndWho at={entry.at} by={entry.by} />
              </div>
              <ActionForm
                action="Go Back to Before"
                quiet
                submit={() => goBack(entry.revision - 1, 'The earlier version is back')}
              />
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
