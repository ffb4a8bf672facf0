import './file-preview.css';
import type { ChangeEvent, ReactNode } from 'react';

export function FileButton({
  onFile,
  children,
}: {
  onFile(file: File): void;
  children: ReactNode;
}): ReactNode {
  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) onFile(file);
    // Clear the input, or choosing the same file again after correcting it would fire no change event.
    target.value = '';
  }
  return (
    <label className="button button--small button--outline file-button">
      {children}
      <input type="file" accept=".csv,.tsv,.txt,.xlsx" onChange={choose} />
    </label>
  );
}
