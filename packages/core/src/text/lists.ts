/** The first `most` items, and then a count of the others, as in `["a", "b", "and 3 more"]`. */
export const abridge = (items: string[], most: number): string[] =>
  items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : items;
