import { useRef, type ReactNode } from 'react';
import { Refused } from '../../../components/feedback/Refused.tsx';
import { SelectField } from '../../../components/forms/Field.tsx';
import { pictureSourceOf } from '../../../domain/content/pictures.ts';
import { PLACEHOLDERS } from '../../../domain/content/placeholders.ts';
import { useValue } from '../content/fields.tsx';
import { PhotoInput } from '../parts/PhotoInput.tsx';
import { Selected, Toolbar } from './EditorTools.tsx';
import { pagePictureUrl } from './picture-url.ts';
import { useMarkdownEditor } from './use-markdown-editor.ts';

/** The editor of a page's text. It shows rich text, and keeps Markdown in the draft. */
export function BodyEditor({ stems }: { stems: Record<string, string> }): ReactNode {
  const { value = '', set, field } = useValue<string>('body');
  const box = useRef<HTMLDivElement>(null);
  const editor = useMarkdownEditor(box, {
    markdown: value,
    onChange: set,
    pictureUrl: (href) => pagePictureUrl(pictureSourceOf(href), stems),
  });

  return (
    <div className="stack">
      <div className="body-editor">
        {editor && <Toolbar editor={editor} />}
        <div ref={box} />
      </div>
      <Refused>{field('The text').error}</Refused>
      {editor && <Selected editor={editor} />}
      <div className="fields">
        <PhotoInput
          label="Add pictures"
          multiple
          onPhoto={(src) => editor?.chain().focus().setImage({ src }).run()}
        />
        <SelectField
          label="Add a detail that keeps itself current"
          value=""
          onChange={({ target }) => editor?.chain().focus().insertContent(`{{${target.value}}}`).run()}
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
