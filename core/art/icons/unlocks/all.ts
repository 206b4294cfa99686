/** What feats unlock, trophies and bargains. */
export const UNLOCK_ICONS: Readonly<Record<string, string>> = {};
