import type { ReactNode } from 'react';
import { ShowMore } from '../../../../components/controls/ShowMore.tsx';
import { Notice } from '../../../../components/feedback/Notice.tsx';
import { adminPaths } from '../../../../domain/staff/admin-paths.ts';
import { countOf } from '../../../../domain/words.ts';
import type { PictureStatus } from '../../../../server/pictures/picture-job.ts';
import { usePaging } from '../../../use-paging.ts';
import { sendProductChanges } from '../../data/product-requests.ts';
import { queries } from '../../data/queries.ts';
import { useSave } from '../../data/use-save.ts';
import { useScreenQuery } from '../../data/use-screen-query.ts';
import { ActionForm } from '../../parts/ActionForm.tsx';

const FAILURES_SHOWN = 20;

/** How far the shop has got with copying products' pictures from the old shop, and which it could not copy. */
export function PictureProgress(): ReactNode {
  const save = useSave();
  const status = useScreenQuery(queries.pictures).data;
  if (!status) return null;
  const { isCopying, copied, waiting, failed } = status;
  const total = copied + waiting + failed;

  if (isCopying && waiting > 0)
    return (
      <label className="stack small">
        Copying pictures: {total - waiting} of {total}. You can leave this page, but keep the old shop open
        until it is done.
        <progress className="meter" value={total - waiting} max={total} />
      </label>
    );
  if (waiting + failed === 0)
    return <Notice tone="good">{copied > 0 && `Copied ${countOf(copied, 'picture')} into the shop.`}</Notice>;
  return (
    <section className="panel stack">
      <p role="status">
        {copied > 0 && `Copied ${countOf(copied, 'picture')} into the shop. `}
        <span className="tone-amber">
          {failed > 0 && `${countOf(failed, 'picture')} could not be copied. `}
          {waiting > 0 &&
            `${countOf(waiting, 'picture')} ${waiting === 1 ? 'has' : 'have'} not been copied yet. `}
        </span>
        A picture that is not copied shows only for as long as the old shop has it.
      </p>
      <Failures {...status} />
      <ActionForm
        action={failed > 0 ? 'Try the Pictures Again' : 'Copy the Pictures'}
        quiet
        submit={({ id }) => save(sendProductChanges([], { id, copyPictures: true }))}
      />
    </section>
  );
}

function Failures({ failures, failed }: PictureStatus): ReactNode {
  const { shown, showMore } = usePaging(failures, FAILURES_SHOWN, '');
  if (failed === 0) return null;
  return (
    <>
      <ul className="import-notes small" aria-label="Pictures that could not be copied">
        {shown.map(({ address, reason, productId, name }) => (
          <li key={address}>
            <a href={adminPaths.product(productId)}>{name}</a>: <span className="muted">{address}</span>{' '}
            {reason}
          </li>
        ))}
        {!showMore && failed > failures.length && <li>and {failed - failures.length} more</li>}
      </ul>
      <ShowMore onClick={showMore} />
    </>
  );
}
