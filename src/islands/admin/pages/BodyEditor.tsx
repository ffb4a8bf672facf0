// The editor of a page's text. It shows rich text, and keeps Markdown in the draft.
import Image from '@tiptap/extension-image';
import { TableKit } from '@tiptap/extension-table';
import { MarkdownManager } from '@tiptap/markdown';
import { EditorContent, useEditor, useEditorState, type Editor, type JSONContent } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';
import { Bold, Heading2, Heading3, Italic, Link, List, ListOrdered, Table, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Refused } from '../../../components/feedback/Refused.tsx';
import { Field, SelectField } from '../../../components/forms/Field.tsx';
import { PLACEHOLDERS } from '../../../domain/content/placeholders.ts';
import { useValue } from '../content/fields.tsx';
import { PhotoInput } from '../parts/PhotoInput.tsx';
import { pagePictureUrl } from './picture-url.ts';

export function BodyEditor({ stems }: { stems: Record<string, string> }): ReactNode {
  const { value = '', set, field } = useValue<string>('body');
  const [{ extensions, markdown }] = useState(() => {
    const all = [
      StarterKit.configure({
        heading: { levels: [2, 3] },
        underline: false,
        link: { openOnClick: false },
        trailingNode: false,
      }),
      TableKit,
      Image.extend({
        renderHTML: ({ HTMLAttributes: { src, alt } }) => [
          'img',
          { src: pagePictureUrl(String(src), stems), alt: alt ?? '' },
        ],
        // A pasted picture would stay on somebody else's site.
        parseHTML: () => [],
      }).configure({ inline: true }),
    ];
    return { extensions: all, markdown: new MarkdownManager({ extensions: all }) };
  });
  const shown = useRef(value);
  const editor = useEditor({
    extensions,
    content: withPicturesInParagraphs(markdown.parse(value)),
    injectCSS: false,
    editorProps: {
      attributes: { class: 'prose input', role: 'textbox', 'aria-label': 'Text', 'aria-multiline': 'true' },
    },
    onUpdate: ({ editor: changed }) => set((shown.current = markdown.serialize(changed.getJSON()))),
  });
  // A colleague's save shows, as long as the text has not been edited here.
  useEffect(() => {
    if (value === shown.current) return;
    shown.current = value;
    editor.commands.setContent(withPicturesInParagraphs(markdown.parse(value)), { emitUpdate: false });
  }, [editor, markdown, value]);

  return (
    <div className="stack">
      <div className="body-editor">
        <Toolbar editor={editor} />
        <EditorContent editor={editor} />
      </div>
      <Refused>{field('The text').error}</Refused>
      <Selected editor={editor} />
      <div className="fields">
        <PhotoInput
          label="Add pictures"
          multiple
          onPhoto={(src) => editor.chain().focus().setImage({ src }).run()}
        />
        <SelectField
          label="Add a detail that keeps itself current"
          value=""
          onChange={({ target }) => editor.chain().focus().insertContent(`{{${target.value}}}`).run()}
        >
          <option value="" />
          {Object.entries(PLACEHOLDERS).map(([key, name]) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </SelectField>
      </div>
    </div>
  );
}

/** The Markdown reader takes a lone picture out of its paragraph, but here a picture is part of a line. */
function withPicturesInParagraphs(node: JSONContent): JSONContent {
  if (!node.content || ['paragraph', 'heading'].includes(node.type ?? '')) return node;
  const content = node.content.map((child) =>
    child.type === 'image' ? { type: 'paragraph', content: [child] } : withPicturesInParagraphs(child),
  );
  return { ...node, content };
}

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

function Toolbar({ editor }: { editor: Editor }): ReactNode {
  const pressed = useEditorState({ editor, selector: () => TOOLS.map(([, , , isOn]) => isOn?.(editor)) });
  return (
    <div className="body-editor__tools">
      {TOOLS.map(([label, icon, run], index) => (
        <button
          className="icon-button"
          key={label}
          type="button"
          title={label}
          aria-label={label}
          aria-pressed={pressed[index]}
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
function Selected({ editor }: { editor: Editor }): ReactNode {
  const { href, alt, isInTable } = useEditorState({
    editor,
    selector: () => ({
      href: editor.isActive('link') ? String(editor.getAttributes('link').href) : null,
      alt: editor.isActive('image') ? String(editor.getAttributes('image').alt ?? '') : null,
      isInTable: editor.isActive('table'),
    }),
  });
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
      {isInTable && (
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
