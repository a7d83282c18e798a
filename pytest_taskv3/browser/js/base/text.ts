// Text as a person sees it.

// Direction marks, soft hyphens and word joiners, which nobody sees or types.
const UNSEEN = /[\u00ad\u061c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/g;
export const squash = (text: string) => text.replace(UNSEEN, "").replace(/[\s\u200b]{2,}|[^\S ]|\u200b/g, " ").trim();
/** A set of names, which may also be asked about a name that is missing. */
export const words = (text: string) => new Set<string | null | undefined>(text.split(" "));
