import type { ReactNode } from 'react';

export interface Figure {
  label: string;
  figure: string | number;
  detail: string;
  /** The screen that the figure links to, where staff can deal with what it counts. */
  href?: string;
  tone?: string;
}

export function Figures({ figures }: { figures: readonly Figure[] }): ReactNode {
  return (
    <ul className="figures">
      {figures.map(({ label, figure, detail, href, tone }) => {
        const Box = href ? 'a' : 'div';
        return (
          <li key={label}>
            <Box href={href}>
              <span className="label muted">{label}</span> <strong className={tone}>{figure}</strong>{' '}
              <span className="small muted">{detail}</span>
            </Box>
          </li>
        );
      })}
    </ul>
  );
}
