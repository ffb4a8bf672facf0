import type { Editor } from '@tiptap/core';
import { Bold, Heading2, Heading3, Italic, Link, List, ListOrdered, Table, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Field } from '../../../components/forms/Field.tsx';

type Chain = ReturnType<Editor['chain']>;

const TOOLS: [
  label: string,
  icon: ReactNode,
  run: (chain: Chain) => Chain,
  isOn?: (editor: Editor) => boolean,
][] = [
  [
    'Heading',
    <Heading2 />,
    (chain) => chain.toggleHeading({ level: 2 }),
    (editor) => editor.isActive('heading', { level: 2 }),
  ],
  [
    'Small heading',
    <Heading3 />,
    (chain) => chain.toggleHeading({ level: 3 }),
    (editor) => editor.isActive('heading', { level: 3 }),
  ],
  ['Bold', <Bold />, (chain) => chain.toggleBold(), (editor) => editor.isActive('bold')],
  ['Italic', <Italic />, (chain) => chain.toggleItalic(), (editor) => editor.isActive('italic')],
  [
    'Link',
    <Link />,
    (chain) => chain.extendMarkRange('link').toggleLink({ href: '/' }),
    (editor) => editor.isActive('link'),
  ],
  ['List', <List />, (chain) => chain.toggleBulletList(), (editor) => editor.isActive('bulletList')],
  [
    'Numbered list',
    <ListOrdered />,
    (chain) => chain.toggleOrderedList(),
    (editor) => editor.isActive('orderedList'),
  ],
  ['Table', <Table />, (chain) => chain.insertTable({ rows: 3, cols: 2 })],
  ['Undo', <Undo2 />, (chain) => chain.undo()],
];

export function Toolbar({ editor }: { editor: Editor }): ReactNode {
  return (
    <div className="body-editor__tools">
      {TOOLS.map(([label, icon, run, isOn]) => (
        <button
          className="icon-button"
          key={label}
          type="button"
          title={label}
          aria-label={label}
          aria-pressed={isOn?.(editor)}
          onClick={() => run(editor.chain().focus()).run()}
        >
          {icon}
        </button>
      ))}
    </div>
  );
}

const TABLE_TOOLS: Record<string, (chain: Chain) => Chain> = {
  'Add a row': (chain) => chain.addRowAfter(),
  'Add a column': (chain) => chain.addColumnAfter(),
  'Remove the row': (chain) => chain.deleteRow(),
  'Remove the column': (chain) => chain.deleteColumn(),
  'Remove the table': (chain) => chain.deleteTable(),
};

/** The fields of the link, picture or table that the cursor is in. */
export function Selected({ editor }: { editor: Editor }): ReactNode {
  const href = editor.isActive('link') ? String(editor.getAttributes('link').href) : null;
  const alt = editor.isActive('image') ? String(editor.getAttributes('image').alt ?? '') : null;
  return (
    <>
      {href !== null && (
        <Field
          label="The link leads to"
          autoCapitalize="none"
          value={href}
          onChange={({ target }) =>
            editor
              .chain()
              .extendMarkRange('link')
              .updateAttributes('link', { href: target.value.trim() })
              .run()
          }
        />
      )}
      {alt !== null && (
        <Field
          label="What the picture shows, for those who cannot see it"
          value={alt}
          onChange={({ target }) => {
            const { from } = editor.state.selection;
            editor
              .chain()
              .updateAttributes('image', { alt: target.value.replace(/[[\]]/g, '') })
              .setNodeSelection(from)
              .run();
          }}
        />
      )}
      {editor.isActive('table') && (
        <div className="row">
          {Object.entries(TABLE_TOOLS).map(([label, run]) => (
            <button
              className="text-button"
              key={label}
              type="button"
              onClick={() => run(editor.chain().focus()).run()}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
