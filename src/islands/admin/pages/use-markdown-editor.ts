import { Editor, type Extensions, type JSONContent } from '@tiptap/core';
import Blockquote from '@tiptap/extension-blockquote';
import Bold from '@tiptap/extension-bold';
import Code from '@tiptap/extension-code';
import CodeBlock from '@tiptap/extension-code-block';
import Document from '@tiptap/extension-document';
import HardBreak from '@tiptap/extension-hard-break';
import Heading from '@tiptap/extension-heading';
import HorizontalRule from '@tiptap/extension-horizontal-rule';
import Image from '@tiptap/extension-image';
import Italic from '@tiptap/extension-italic';
import Link from '@tiptap/extension-link';
import { ListKit } from '@tiptap/extension-list';
import Paragraph from '@tiptap/extension-paragraph';
import Strike from '@tiptap/extension-strike';
import { TableKit } from '@tiptap/extension-table';
import Text from '@tiptap/extension-text';
import { Gapcursor, UndoRedo } from '@tiptap/extensions';
import { MarkdownManager } from '@tiptap/markdown';
import { useEffect, useEffectEvent, useReducer, useRef, useState, type RefObject } from 'react';

interface Options {
  markdown: string;
  onChange(markdown: string): void;
  /** Where the browser can load a picture that the Markdown names. */
  pictureUrl(src: string): string;
}

/**
 * The Tiptap extensions for every kind of formatting in a page's Markdown, so that editing the page loses none.
 */
function extensionsWith(pictureUrl: Options['pictureUrl']): Extensions {
  return [
    ...[
      Document,
      Paragraph,
      Text,
      HardBreak,
      Heading,
      Blockquote,
      CodeBlock,
      HorizontalRule,
      Bold,
      Italic,
      Strike,
      Code,
    ],
    ...[TableKit, UndoRedo, Gapcursor],
    ListKit.configure({ taskList: false, taskItem: false }),
    Link.configure({ openOnClick: false }),
    Image.extend({
      renderHTML: ({ HTMLAttributes: { src, alt } }) => [
        'img',
        { src: pictureUrl(String(src)), alt: alt ?? '' },
      ],
      // Ignore pictures in pasted HTML: they would still be loaded from somebody else's site.
      parseHTML: () => [],
    }).configure({ inline: true }),
  ];
}

/**
 * Wraps each picture that stands alone in a paragraph. The Markdown parser returns a lone picture without its
 * paragraph, but this editor allows pictures only inline.
 */
function withPicturesInParagraphs(node: JSONContent): JSONContent {
  if (!node.content || ['paragraph', 'heading'].includes(node.type ?? '')) return node;
  const content = node.content.map((child) =>
    child.type === 'image' ? { type: 'paragraph', content: [child] } : withPicturesInParagraphs(child),
  );
  return { ...node, content };
}

/** Puts a Tiptap editor in `box`. The calling component is drawn again whenever its text or selection changes. */
export function useMarkdownEditor(box: RefObject<HTMLElement | null>, options: Options): Editor | null {
  const [opened, setOpened] = useState<{ editor: Editor; manager: MarkdownManager } | null>(null);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const shown = useRef<string>(null);
  const onChange = useEffectEvent(options.onChange);
  const pictureUrl = useEffectEvent(options.pictureUrl);

  useEffect(() => {
    const extensions = extensionsWith((src) => pictureUrl(src));
    const manager = new MarkdownManager({ extensions });
    const editor = new Editor({
      element: box.current,
      extensions,
      injectCSS: false,
      editorProps: {
        attributes: { class: 'prose input', role: 'textbox', 'aria-label': 'Text', 'aria-multiline': 'true' },
      },
      onUpdate: () => onChange((shown.current = manager.serialize(editor.getJSON()))),
      onTransaction: redraw,
    });
    shown.current = null;
    setOpened({ editor, manager });
    return () => editor.destroy();
  }, [box]);

  // Load `markdown` into the editor when it opens, and again if a colleague's save changes the text. These loads
  // are kept out of the undo history.
  const { markdown } = options;
  useEffect(() => {
    if (!opened || markdown === shown.current) return;
    shown.current = markdown;
    const content = withPicturesInParagraphs(opened.manager.parse(markdown));
    opened.editor.chain().setMeta('addToHistory', false).setContent(content, { emitUpdate: false }).run();
  }, [opened, markdown]);
  return opened?.editor ?? null;
}
