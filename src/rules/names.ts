/** Names are typed by people, so letter case and stray spaces do not count. */
export const nameKey = (name: string): string => name.trim().toLowerCase();

export const sameName = (one: string, other: string): boolean => nameKey(one) === nameKey(other);
