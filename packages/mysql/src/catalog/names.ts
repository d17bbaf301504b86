/** How MySQL compares the names of columns, indexes and aliases. */
export const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
