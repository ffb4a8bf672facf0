import type { ReactNode } from 'react';
import { TextField } from '../../../components/forms/Field.tsx';
import type { SizeGuide } from '../../../domain/content/content.schema.ts';
import { AddButton, RemoveButton } from '../content/Reorderable.tsx';
import { useCategories } from '../content/use-categories.ts';
import { useDraft } from '../content/use-draft.ts';
import { useSaveContent } from '../content/use-save-content.ts';
import { ActionForm } from '../parts/ActionForm.tsx';

const FIRST_GUIDE: SizeGuide = {
  note: '',
  columns: ['Size', 'Chest', 'Length'],
  rows: ['S', 'M', 'L'].map((size) => [size, '', '']),
};

export function SizeGuides({ guides }: { guides: Record<string, SizeGuide> }): ReactNode {
  const saved = new Map(Object.entries(guides));
  const categories = new Set([...useCategories(), ...saved.keys()]);
  return (
    <div>
      <p className="small muted size-guides__note">
        A guide shows on each product of its category that has sizes.
      </p>
      {[...categories].map((category) => (
        <details className="disclosure" key={category}>
          <summary>
            {category}
            {!saved.has(category) && ': no guide'}
          </summary>
          <GuideForm category={category} saved={saved.get(category)} />
        </details>
      ))}
    </div>
  );
}

function GuideForm({ category, saved }: { category: string; saved: SizeGuide | undefined }): ReactNode {
  const saveContent = useSaveContent();
  const send = (value: SizeGuide | null, was: SizeGuide | undefined): Promise<unknown> =>
    saveContent({
      sizeGuides: { [category]: value },
      was: { sizeGuides: { [category]: saved ? was : null } },
    });
  const { value, update, save } = useDraft(saved ?? FIRST_GUIDE, (edit) => send(edit.value, edit.was));
  const table = [value.columns, ...value.rows];
  const setTable = ([columns = [], ...rows]: string[][]): void =>
    update((guide) => ({ ...guide, columns, rows }));

  return (
    <div className="stack">
      <ActionForm action="Save Size Guide" submit={save}>
        {() => (
          <>
            <div className="size-table" role="region" aria-label={`Size guide for ${category}`} tabIndex={0}>
              <table>
                <tbody>
                  {table.map((cells, row) => (
                    <tr key={row}>
                      {cells.map((cell, column) => (
                        <td key={column}>
                          <input
                            className="input"
                            aria-label={
                              row === 0 ? `Heading ${column + 1}` : `${value.columns[column]}, row ${row}`
                            }
                            required={row === 0 || column === 0}
                            maxLength={40}
                            value={cell}
                            onChange={({ target }) =>
                              setTable(table.with(row, cells.with(column, target.value)))
                            }
                          />
                        </td>
                      ))}
                      <td>
                        {row > 0 && (
                          <RemoveButton
                            name={`row ${row}`}
                            onClick={() => setTable(table.toSpliced(row, 1))}
                          />
                        )}
                      </td>
                    </tr>
                  ))}
                  <tr>
                    {value.columns.map((_, column) => (
                      <td key={column}>
                        {column > 0 && (
                          <RemoveButton
                            name={`column ${column + 1}`}
                            onClick={() => setTable(table.map((cells) => cells.toSpliced(column, 1)))}
                          />
                        )}
                      </td>
                    ))}
                  </tr>
                </tbody>
              </table>
            </div>
            <div className="row">
              <AddButton onClick={() => setTable([...table, value.columns.map(() => '')])}>
                Add a Row
              </AddButton>
              <AddButton onClick={() => setTable(table.map((cells) => [...cells, '']))}>
                Add a Column
              </AddButton>
            </div>
            <TextField
              label="Note, such as how to measure"
              rows={2}
              maxLength={500}
              value={value.note}
              onChange={({ target }) => update((guide) => ({ ...guide, note: target.value }))}
            />
          </>
        )}
      </ActionForm>
      {saved && (
        <ActionForm action="Delete Size Guide" quiet submit={async () => void (await send(null, saved))} />
      )}
    </div>
  );
}
