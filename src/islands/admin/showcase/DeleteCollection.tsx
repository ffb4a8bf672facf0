import type { ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { useSave } from '../data/use-save.ts';
import { closeScreen, navigate } from '../navigation/screens.ts';
import { useScreen } from '../navigation/use-screen.ts';
import { ActionForm } from '../parts/ActionForm.tsx';

export function DeleteCollection({ slug }: { slug: string }): ReactNode {
  const save = useSave();
  const { key } = useScreen();
  async function remove(): Promise<void> {
    await save(send(() => admin.showcase.$put({ json: { deleteCollection: slug } })));
    navigate(adminPaths.storefront, { replace: true });
    closeScreen(key);
    toast('Collection deleted', 'Its page goes once the site has been published.');
  }
  return (
    <details className="disclosure">
      <summary>Delete this collection</summary>
      <ActionForm action="Delete Collection" quiet submit={remove}>
        {() => (
          <p className="small muted">Its products stay in the shop. Changes can bring the collection back.</p>
        )}
      </ActionForm>
    </details>
  );
}
