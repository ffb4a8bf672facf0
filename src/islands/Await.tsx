import type { ReactNode } from 'react';
import { Loading } from '../components/feedback/Loading.tsx';
import { Notice } from '../components/feedback/Notice.tsx';
import type { Loaded } from './use-loaded.ts';

interface Props<T> {
  loaded: Omit<Loaded<T>, 'set'>;
  /** What is being loaded, as in "Failed to fetch products". */
  what: string;
  children(data: T): ReactNode;
}

export function Await<T>({ loaded: { data, error, reload }, what, children }: Props<T>): ReactNode {
  return (
    <>
      {error && (
        <Notice tone="error">
          Failed to fetch {what}. {error.userMessage}{' '}
          <button className="link" type="button" onClick={reload}>
            Try Again
          </button>
        </Notice>
      )}
      {data === null ? !error && <Loading label={`Loading ${what}...`} /> : children(data)}
    </>
  );
}
