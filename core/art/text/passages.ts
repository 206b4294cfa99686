// What the last bosses write on the room.

/** A typed wall holds the longest of these that fit it. They come in three lengths, for walls of one, two and three pieces. */
export const WALL_PASSAGES: readonly (readonly string[])[] = [
  [
    "HERE THE HERO MET A WALL. It was a good wall, and I wrote it myself, and there was no way through it at all.",
    "I HAVE READ AHEAD. You are not in the last chapter, and the index has you only under Intruders, various.",
    "EVERY BONE UPSTAIRS WAS A SENTENCE ONCE. I took such pains with them, and you have left them all in letters.",
    "THIS LINE IS LOAD-BEARING. Kindly do not lean on it, bleed on it, or attempt to read between it and the next.",
    "YOU ARE A SLIP OF THE PEN. I let you stand for five floors, in the hope that you might come to mean something.",
    "THE CRYPT WAS FINISHED. It had a beginning, a middle and a lid. Then someone came in and began moving things.",
    "STAND STILL WHILE I DESCRIBE YOU. Small; armed; in the way. There. That is all that anyone will need to know.",
    "I HAVE WRITTEN YOUR DEATH MANY TIMES, and each draft is shorter. I believe that this one will be a single dot.",
  ],
  [
    "NO WAY THROUGH, I wrote, and it was so. Go round, as the others did.",
    "A WALL. I could have said more, but you would only have skimmed it.",
    "THE MARGIN IS NARROW, and you are taking up a great deal of it.",
    "NOTHING HAPPENS HERE unless I have first put it in writing.",
  ],
  ["AND THEN, a wall.", "STET. Let it stand.", "KEEP OUT of my margins.", "FULL STOP. I mean it."],
];

/** What a floor turns out to be made of, when it is selected. */
export const FLOOR_TEXT = "floor ";

/** The page that the room becomes while it scrolls. */
export const SCROLLED_TEXT = [
  "Someone came down the stairs, as someone always does, and did not wipe their feet.",
  "The skeletons were put back in order. Several letters could not be found.",
  "A door was opened that had been described, quite clearly, as shut.",
  "The rot rose, the forge cooled, the ice broke. None of this was in the outline.",
  "Gold was taken from the dead, who had been saving it.",
  "The visitor was warned in red, at length, and more than once.",
  "Four keepers were set to guard four stairs. See under Disappointments.",
  "There was a throne, and under the throne a page, and under the page nothing.",
  "All that has happened moves up to make room, and what reaches the top is gone.",
  "The visitor is on this line now. The visitor was on this line.",
  "It is further down than anyone has read.",
].join(" ");

/** The line that a boss casts to the heart that it wants. */
export const TETHER_TEXT = "mine ";
