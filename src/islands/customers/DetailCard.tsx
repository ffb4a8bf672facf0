import type { ReactNode } from 'react';
import { Refused } from '../../components/feedback/Refused.tsx';
import { type DetailOptions, useDetail } from './use-detail.ts';

interface Props extends DetailOptions {
  title: string;
  /** The saved value as lines of text, or null if nothing is saved. */
  lines: string[] | null;
  fields(errors: Record<string, string>): ReactNode;
}

/**
 * A card where the customer can view, edit or delete one saved detail (contact or address) that prefills
 * checkout.
 */
export function DetailCard({ title, lines, fields, ...options }: Props): ReactNode {
  const { card, editing, setEditing, saving, forgetting } = useDetail(options);
  return (
    <section className="panel stack" ref={card}>
      <h2 className="label">{title}</h2>
      {editing ? (
        <form className="stack" key="edit" onSubmit={saving.onSubmit}>
          {fields(saving.errors)}
          <Refused>{saving.failure?.userMessage}</Refused>
          <div className="row">
            <button className="button button--small" aria-disabled={saving.sending}>
              {saving.sending ? 'Saving...' : 'Save'}
            </button>
            <button
              className="button button--small button--outline"
              type="button"
              onClick={() => setEditing(false)}
            >
              Cancel
            </button>
          </div>
        </form>
      ) : (
        <form className="stack" key="read" onSubmit={forgetting.onSubmit}>
          <div>
            {(lines ?? ['Nothing saved.']).map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </div>
          <p className="small muted">
            {lines
              ? 'Filled in for you at checkout.'
              : 'Add it now, or we will take it from your next order.'}
          </p>
          <Refused>{forgetting.failure?.userMessage}</Refused>
          <div className="row">
            <button className="button button--small" type="button" onClick={() => setEditing(true)}>
              {lines ? 'Edit' : 'Add'}
            </button>
            {lines && (
              <button className="button button--small button--outline" aria-disabled={forgetting.sending}>
                Forget
              </button>
            )}
          </div>
        </form>
      )}
    </section>
  );
}
