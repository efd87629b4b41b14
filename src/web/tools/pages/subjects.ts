// The Pages tool opens on a title, or on one of these. No title has a bracket in it.

export const CLUES = "[clues]";

/** Followed by their name. */
export const NEW_PERSON = "[person]";
