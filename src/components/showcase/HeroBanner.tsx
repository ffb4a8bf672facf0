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
  /** The product to picture when the hero banner has no picture of its own. */
  product?: { id: number; name: string; picture: string | null } | undefined;
  /**
   * The headline's element. The admin's preview passes "p", because there the headline is not the page's
   * heading.
   */
  as?: 'h1' | 'p';
}

/**
 * The picture's `sizes` attribute. With 99vw instead of 100vw, a phone that is 721 device pixels wide loads
 * the 720-pixel file and not the 1,200-pixel one.
 */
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
