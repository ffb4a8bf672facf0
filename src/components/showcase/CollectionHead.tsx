import type { Collection } from '../../domain/showcase/collections.ts';
import { Headline } from '../brand/Headline.tsx';
import './showcase.css';
import type { ReactNode } from 'react';
import { coverOf } from '../../domain/catalogue/picture.ts';
import { countOf, paragraphsOf } from '../../domain/words.ts';
import { Picture } from '../catalogue/Picture.tsx';

interface Props {
  collection: Pick<Collection, 'title' | 'description' | 'picture'>;
  count: number;
  as?: 'h1' | 'p';
}

export function CollectionHead({
  collection: { title, description, picture },
  count,
  as = 'h1',
}: Props): ReactNode {
  return (
    <header className="hero-frame">
      <div className="collection-head">
        <div className="stack">
          <p className="label muted">{countOf(count, 'product')}</p>
          <Headline as={as} text={title} />
          {paragraphsOf(description).map((paragraph, index) => (
            <p className="lead muted text" key={index}>
              {paragraph}
            </p>
          ))}
        </div>
        {picture && (
          <Picture
            className="picture--cover"
            source={coverOf(picture)}
            alt=""
            sizes="(min-width: 900px) 24vw, 92vw"
            eager
          />
        )}
      </div>
    </header>
  );
}
