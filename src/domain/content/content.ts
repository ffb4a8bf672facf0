import type { SettingsFile } from '../settings.schema.ts';
import type { CollectionsBySlug } from '../showcase/collections.ts';
import type { Page, SizeGuide } from './content.schema.ts';
import { applyPatch, type Fields } from './merge-patch.ts';

/** Everything that the owner writes except the products, in the same shape as the files in content/. */
export interface Content {
  /** As shop.json has them, with amounts in dollars and with defaults left out. */
  settings: SettingsFile;
  /** Keyed by the page's URL path without its leading slash, such as "about". */
  pages: Record<string, Page>;
  /** By category. */
  sizeGuides: Record<string, SizeGuide>;
  /** From each old address to its new one. */
  redirects: Record<string, string>;
  collections: CollectionsBySlug;
}

export const ABOUT_PAGE = 'about';
export const POLICY_PAGES = ['return-policy', 'privacy-policy', 'terms-of-service'];

/** Whether the shop itself links to a page, which therefore cannot be hidden or deleted. */
export function isRequiredPage(slug: string): boolean {
  return slug === ABOUT_PAGE || POLICY_PAGES.includes(slug);
}

/**
 * Applies `patch`, a JSON Merge Patch of staff's changes, to the content. Top-level parts of the patch that `base`
 * lacks are ignored, so `base` can be just a part of the content.
 */
export function withOverlay<Base extends Partial<Content>>(base: Base, patch: Fields): Base {
  const known = Object.entries(patch).filter(([part]) => part in base);
  // The cast is safe because `contentSchema` validates the patched content before a save, and again in the build.
  return applyPatch(base, Object.fromEntries(known)) as Base;
}
