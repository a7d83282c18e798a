// The numbers in a text, and how those that tick are written.

export const TICK = "\ue000";
const COMPOUND_NUMBER = /[\d\ue000]+(( ?: ?|[.,]| ?(d|h|m|days?|hours?|hrs?|mins?|minutes?),? ?(and )?)[\d\ue000]+)*/gi;

export const numbersIn = (text: string): string[] => text.match(/\d+/g) || [];

// The minutes tick with the seconds, but a price in the same sentence does not.
export const steadied = (marked: string) =>
  marked.replace(COMPOUND_NUMBER, (found) => (found.includes(TICK) ? found.replace(/[\d\ue000]+/g, "#") : found));
