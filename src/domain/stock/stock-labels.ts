export type StockLevel = 'out' | 'low' | 'medium' | 'plenty';

export function stockLevel(available: number): StockLevel {
  if (available <= 0) return 'out';
  if (available <= 3) return 'low';
  return available <= 8 ? 'medium' : 'plenty';
}

export function stockLabel(available: number, isPreOrder = false): string {
  const labels: Record<StockLevel, string> = {
    out: 'Out of Stock',
    low: `Only ${available} left`,
    medium: `${available} available`,
    plenty: `${available} ${isPreOrder ? 'available' : 'in stock'}`,
  };
  return labels[stockLevel(available)];
}

/** The admin's stock label for a whole product, from its total units. */
export function shelfLabel(units: number): 'Out of Stock' | 'Low Stock' | 'In Stock' {
  if (units === 0) return 'Out of Stock';
  return units <= 5 ? 'Low Stock' : 'In Stock';
}

/** The message for a shopper who wants more of `item` than is available. */
export function shortageMessage(item: string, available: number): string {
  return available > 0 ? `Only ${available} left of ${item}.` : `${item} is out of stock.`;
}
