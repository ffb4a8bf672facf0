import type { SettingsFile } from '../settings.schema.ts';
import type { CollectionsBySlug } from '../showcase/collections.ts';
import type { Page, SizeGuide } from './content.schema.ts';
import { applyPatch, type Fields } from './merge-patch.ts';

/** All that the owner writes, except the products, in the form that content/ has it. */
export interface Content {
  /** As shop.json has them, with amounts in dollars and with defaults left out. */
  settings: SettingsFile;
  /** By address, without its first slash. */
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

/** Lays staff's changes over content/, or over a part of it. */
export function withOverlay<Base extends Partial<Content>>(base: Base, patch: Fields): Base {
  const known = Object.entries(patch).filter(([part]) => part in base);
  // The result is checked by the content's schema before it is saved, and again when it is built.
  return applyPatch(base, Object.fromEntries(known)) as Base;
}
