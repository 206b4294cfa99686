import { type ManualPage, type PageLink, part } from "./page.ts";

export const HELP_LINK: PageLink = {
  to: "help",
  label: "less(1)",
  note: "The keys for reading these pages.",
};

export const HELP_PAGE: ManualPage = {
  label: HELP_LINK.label,
  volume: "User Commands",
  parts: [
    ...part("NAME", "less – help with reading these pages"),
    ...part("KEYS", {
      is: "terms",
      terms: [
        ["Arrows", "Scroll, and choose a link."],
        ["Enter", "Follow it. Esc comes back."],
        ["j k", "A line down or up."],
        ["Space b", "A screen down or up."],
        ["g", "The top, and from there the end."],
        ["/", "Search every page, as apropos does."],
        ["q", "Close the codex."],
      ],
    }),
    ...part(
      "GAMEPAD",
      "A follows a link and B comes back. X is a screen down, Y searches, and Select closes.",
    ),
    ...part("POINTER", "Click or tap a link. The wheel or a swipe scrolls."),
  ],
};
