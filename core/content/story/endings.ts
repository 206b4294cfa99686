/** The ordinary ending's first line, by the last boss. */
export const FALLS: Readonly<Record<string, string>> = {
  "hollow-sovereign": "The crown rolls away. There was nothing under it, and that is still there.",
  archivist: "The Archivist comes down in loose pages. The top one says so, in wet ink.",
};

/** Its second line, by the hero. */
export const CLIMBS: Readonly<Record<string, string>> = {
  knight: "You climb five floors of stone and, for some reason, eleven wooden steps.",
  bulwark: "You climb at a walk. The last eleven steps are wooden, and you test each.",
  keeper: "You climb with a hand on the clapper. Far overhead, another bell is going.",
  shepherd: "You climb, and the dead follow as far as a gate. There is wool caught on it.",
  penitent: "You climb, owing nothing. On the top step someone has left a dry mitten.",
  twin: "You climb. Your reflection stops a step from the top, and will not come.",
};

export const ENDING_QUESTION =
  "It is a fine morning, and the birds do not move. Somewhere a pen is dipped. Who is it that cannot let you finish?";

/** How the book that the whole crypt is written in begins. The true ending erases all but its first word. */
export const OPENING =
  "Here is a stair. At the foot of it is a door, and a torch, and a skeleton to hold the torch.";

/** What the writer says in the true ending. She uses a full stop only once she has been given one. */
export const LAST_WORDS = {
  morning: "It is a fine morning. It is the only one I know how to do",
  noticing: "What is that on your boot",
  admitting: "Yes. It is only this. It was the best I could do for you",
  erasing: "Stand still. I am going to take it all back",
  tiring: "I have looked on every page, and you are not on any of them",
  calling: "I give up. Do you hear? I give up. Where are you",
  answered: "There you are.",
  scolding: "Ten minutes, you said.",
  thaw: "It is the first of August. The pond has ducks on it. I am going out to see about your beans.",
  parting: "Keep the crypt. Go down as often as you like. I shall not be looking for you.",
} as const;
