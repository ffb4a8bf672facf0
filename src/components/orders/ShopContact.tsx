import type { ReactNode } from 'react';
import type { Settings } from '../../domain/settings.schema.ts';
import { mailto } from '../../domain/words.ts';

/** Follows "write to". */
export function ShopContact({ email, phone }: Settings['contact']): ReactNode {
  return (
    <>
      <a href={mailto(email)}>{email}</a>
      {phone && (
        <>
          {' or call '}
          <span className="figure">{phone}</span>
        </>
      )}
    </>
  );
}
