import { useState, type ReactNode } from 'react';
import { admin } from '../../../client/admin/admin-api.ts';
import { read } from '../../../client/api.ts';
import { blobOf, saveFile } from '../../../client/admin/download.ts';
import { inChunks } from '../../../domain/lists.ts';
import { ActionForm } from '../parts/ActionForm.tsx';

const PICTURES_AT_ONCE = 6;

export function DownloadContent(): ReactNode {
  const [progress, setProgress] = useState('');

  async function download(): Promise<void> {
    const [{ strToU8, zipSync }, { folder }] = await Promise.all([
      import('fflate'),
      read(() => admin.settings.$get({ query: { with: 'folder' } })),
    ]);
    if (!folder) return;
    const files: Record<string, Uint8Array> = {};
    for (const [path, text] of Object.entries(folder.texts)) files[path] = strToU8(text);
    for (const [path, base64] of Object.entries(folder.base64)) files[path] = strToU8(atob(base64), true);
    const pictures = Object.entries(folder.urls);
    for (const [index, some] of inChunks(pictures, PICTURES_AT_ONCE).entries()) {
      setProgress(`Picture ${index * PICTURES_AT_ONCE + 1} of ${pictures.length}`);
      await Promise.all(
        some.map(
          async ([path, url]) =>
            (files[path] = new Uint8Array(await (await blobOf(fetch(url))).arrayBuffer())),
        ),
      );
    }
    // Pictures are compressed already.
    saveFile(new Blob([zipSync({ content: files }, { level: 0 })]), 'content.zip');
  }

  return (
    <ActionForm
      action="Download the Shop's Content"
      quiet
      submit={() => download().finally(() => setProgress(''))}
    >
      {() => (
        <p className="small muted" role="status">
          {progress ||
            'For a developer: your products, pictures, pages and settings, from which the shop can be built anew.'}
        </p>
      )}
    </ActionForm>
  );
}
