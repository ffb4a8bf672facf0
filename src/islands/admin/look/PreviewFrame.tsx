import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';

const SCREENS = { Phone: { width: 375, height: 667 }, Laptop: { width: 1280, height: 800 } };

interface Props {
  /** The CSS custom properties, by name, that apply the colours and fonts being previewed. */
  tokens: Record<string, string>;
  children: ReactNode;
}

/** Draws its children in a frame that is as wide as a phone or a laptop, scaled down to fit. */
export function PreviewFrame({ tokens, children }: Props): ReactNode {
  const [screen, setScreen] = useState<keyof typeof SCREENS>('Phone');
  const [page, setPage] = useState<Document | null>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const { width, height } = SCREENS[screen];

  function adopt(): void {
    const inner = frame.current?.contentDocument;
    if (!inner) return;
    // Copy this page's styles into the frame, except `style[data-look]`. That holds the published colours and
    // fonts, which `tokens` replaces.
    const styles = document.querySelectorAll('style:not([data-look]), link[rel=stylesheet]');
    inner.head.replaceChildren(...[...styles].map((style) => style.cloneNode(true)));
    setPage(inner);
  }

  const declarations = Object.entries(tokens)
    .map((token) => token.join(':'))
    .join(';');
  useEffect(() => {
    if (page) Object.assign(page.documentElement.style, { cssText: `${declarations};scrollbar-width:none` });
  }, [page, declarations]);

  useLayoutEffect(() => {
    const element = frame.current;
    const box = element?.parentElement;
    if (!element || !box) return;
    const observer = new ResizeObserver(() => {
      const scale = Math.min(1, box.clientWidth / width);
      element.style.scale = String(scale);
      box.style.height = `${height * scale}px`;
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [width, height]);

  return (
    <aside className="stack look__preview" aria-label="Preview">
      <div className="row">
        {(['Phone', 'Laptop'] as const).map((name) => (
          <label className="choice choice--box" key={name}>
            <input type="radio" name="screen" checked={name === screen} onChange={() => setScreen(name)} />
            {name}
          </label>
        ))}
      </div>
      <div className="look__screen">
        <iframe
          ref={frame}
          title="The home page"
          width={width}
          height={height}
          srcDoc='<!doctype html><html lang="en">'
          onLoad={adopt}
        />
      </div>
      {page && createPortal(<div inert>{children}</div>, page.body)}
    </aside>
  );
}
