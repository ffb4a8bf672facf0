import type { ReactNode } from 'react';
import type { Settings } from '../../domain/settings.schema.ts';
import { mailto } from '../../domain/words.ts';

/** The shop's e-mail link and phone number, worded to finish a sentence that ends in "write to". */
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
