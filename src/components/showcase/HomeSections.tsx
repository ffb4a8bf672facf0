// The sections that an owner can put on the home page. The build and the admin's preview both draw these.
import './home.css';
import type { ReactNode } from 'react';
import { coverOf } from '../../domain/catalogue/picture.ts';
import { collectionPath } from '../../domain/showcase/collections.ts';
import type { Section } from '../../domain/showcase/showcase.ts';
import { paragraphsOf } from '../../domain/words.ts';
import { Headline } from '../brand/Headline.tsx';
import { Picture } from '../catalogue/Picture.tsx';

type Props<Kind> = { section: Extract<Section, { kind: Kind }> };

export function Story({ section: { title, text, picture, button, href } }: Props<'story'>): ReactNode {
  return (
    <section className="page section home-story">
      {picture && (
        <Picture
          className="picture--cover"
          source={coverOf(picture)}
          alt=""
          sizes="(min-width: 900px) 45vw, 92vw"
        />
      )}
      <div className="stack">
        <Headline as="h2" text={title} />
        {paragraphsOf(text).map((paragraph, index) => (
          <p className="lead muted text" key={index}>
            {paragraph}
          </p>
        ))}
        {href && (
          <div>
            <a className="button button--outline" href={href}>
              {button || 'See more'}
            </a>
          </div>
        )}
      </div>
    </section>
  );
}

export function Lookbook({ section: { title, pictures, href } }: Props<'lookbook'>): ReactNode {
  return (
    <section className="page section">
      {title && <Headline as="h2" look="title" text={title} />}
      <div
        className="home-lookbook"
        role="group"
        aria-label={title || 'Lookbook'}
        tabIndex={href ? undefined : 0}
      >
        {pictures.map((picture, index) => {
          const name = `Look ${index + 1}`;
          const image = (
            <Picture
              key={index}
              className="picture--cover"
              source={coverOf(picture)}
              alt={name}
              sizes="(min-width: 900px) 33vw, 62vw"
            />
          );
          return href ? (
            <a key={index} href={href}>
              {image}
            </a>
          ) : (
            image
          );
        })}
      </div>
    </section>
  );
}

/** The section that invites visitors to join the mailing list. `children` is the sign-up form. */
export function SignUpSection({
  section: { title, text },
  children,
}: Props<'signUp'> & { children: ReactNode }): ReactNode {
  return (
    <section className="page section home-sign-up">
      <Headline as="h2" look="title" text={title || 'Be the first to know'} />
      {text && <p className="muted">{text}</p>}
      {children}
    </section>
  );
}

export function CollectionTiles({
  tiles,
}: {
  tiles: { slug: string; title: string; picture: string | null }[];
}): ReactNode {
  if (tiles.length === 0) return null;
  return (
    <section className="page section">
      <h2 className="title">Collections</h2>
      <ul className="collection-tiles">
        {tiles.map(({ slug, title, picture }) => (
          <li key={slug}>
            <a href={collectionPath(slug)}>
              <Picture
                className="picture--cover"
                source={picture}
                alt=""
                sizes="(min-width: 768px) 32vw, 46vw"
              />
              <span className="wordmark">{title}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
