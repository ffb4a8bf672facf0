import './showcase.css';
import { ArrowDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { coverOf } from '../../domain/catalogue/picture.ts';
import { productPath } from '../../domain/catalogue/product.ts';
import type { Settings } from '../../domain/settings.schema.ts';
import type { Hero } from '../../domain/showcase/showcase.stored.ts';
import { Picture } from '../catalogue/Picture.tsx';

interface Props {
  hero: Hero;
  settings: Settings;
  /** Shown when the hero has no picture of its own. */
  product?: { id: number; name: string; picture: string | null } | undefined;
  /** A preview is not its page's heading. */
  as?: 'h1' | 'p';
}

/** A hair under the phone's width, so that a screen of 721 pixels does not take the file of 1,200. */
const SIZES = '(min-width: 900px) 45vw, 99vw';

export function HeroBanner({ hero, settings, product, as: Heading = 'h1' }: Props): ReactNode {
  const href = hero.href || '/products';
  return (
    <section className="hero-frame">
      <div className="hero">
        <div className="hero__words">
          <p className="label muted">
            Since {settings.since} · {settings.contact.location}
          </p>
          <Heading className="headline">{hero.headline || settings.tagline}</Heading>
          {hero.text && <p className="lead muted">{hero.text}</p>}
          <div className="row row--apart">
            <a className="button" href={href}>
              {hero.button || 'SHOP NOW'}
            </a>
            <a className="icon-button" href="#featured" aria-label="Scroll down to featured products">
              <ArrowDown />
            </a>
          </div>
        </div>
        {hero.picture ? (
          <a className="hero__cover" href={href} tabIndex={-1} aria-hidden>
            <Picture className="picture--cover" source={coverOf(hero.picture)} alt="" sizes={SIZES} eager />
          </a>
        ) : (
          product && (
            <a className="hero__cover" href={productPath(product.id)}>
              <Picture source={product.picture} alt="" sizes={SIZES} eager />
              <span className="label">{product.name}</span>
            </a>
          )
        )}
      </div>
    </section>
  );
}
