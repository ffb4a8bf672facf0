import './showcase.css';
import { ArrowDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { coverOf, pictureSrcSet, pictureUrl, wholeOf } from '../../domain/catalogue/picture.ts';
import { productPath } from '../../domain/catalogue/product.ts';
import type { Hero } from '../../domain/showcase/showcase.ts';
import { Headline } from '../brand/Headline.tsx';
import { Picture } from '../catalogue/Picture.tsx';

interface Props {
  hero: Hero;
  settings: { name: string; tagline: string; since: number; contact: { location: string } };
  /** The product to picture when the hero banner has no picture of its own. */
  product?: { id: number; name: string; picture: string | null } | undefined;
  /** Whether the page has featured products to scroll down to. */
  hasFeatured: boolean;
}

/**
 * The picture's `sizes` attribute. With 99vw instead of 100vw, a phone that is 721 device pixels wide loads
 * the 720-pixel file and not the 1,200-pixel one.
 */
const SIZES = '(min-width: 900px) 45vw, 99vw';

export function HeroBanner({ hero, settings, product, hasFeatured }: Props): ReactNode {
  const href = hero.href || '/products';
  const isFull = hero.layout === 'full' && hero.picture !== '';
  const onPhone = coverOf(hero.phonePicture || hero.picture);
  return (
    <section className="hero-frame">
      <div className={isFull ? 'hero hero--full' : 'hero'}>
        <div className="hero__words">
          {!isFull && (
            <p className="label muted">
              Since {settings.since} · {settings.contact.location}
            </p>
          )}
          {hero.showsHeadline ? (
            <Headline text={hero.headline || settings.tagline} />
          ) : (
            <h1 className="visually-hidden">{settings.name}</h1>
          )}
          {hero.text && <p className="lead muted">{hero.text}</p>}
          <div className="row row--apart">
            <a className="button" href={href}>
              {hero.button || 'SHOP NOW'}
            </a>
            {hasFeatured && !isFull && (
              <a className="icon-button" href="#featured" aria-label="Scroll down to featured products">
                <ArrowDown />
              </a>
            )}
          </div>
        </div>
        {hero.picture ? (
          <a className="hero__cover" href={href} tabIndex={-1} aria-hidden>
            <picture>
              {(isFull || hero.phonePicture) && (
                <source
                  media="(width < 600px)"
                  sizes="99vw"
                  srcSet={pictureSrcSet(onPhone) ?? pictureUrl(onPhone, 720)}
                />
              )}
              <Picture
                className="picture--cover"
                source={isFull ? wholeOf(hero.picture) : coverOf(hero.picture)}
                alt=""
                sizes={isFull ? '100vw' : SIZES}
                eager
              />
            </picture>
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
