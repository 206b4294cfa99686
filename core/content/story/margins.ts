/** A note that appears in the margin of a page of the codex once a scrap is known. */
export interface MarginNote {
  readonly page: string;
  readonly after: string;
  readonly text: string;
}

// biome-ignore format: one note a line
export const MARGIN_NOTES: readonly MarginNote[] = [
  { page: "enemy:skeleton", after: "eleven-steps", text: "I copied him from the doctor's chart. I hope he is not too hard" },
  { page: "floor:1", after: "eleven-steps", text: "The turnips were about where the first door is" },
  { page: "weapon:sword", after: "eleven-steps", text: "Two laths and a nail" },
  { page: "event:own-grave", after: "register", text: "I only ever do the date in pencil" },
  { page: "event:copyist", after: "register", text: "Red is for deaths. I poured mine down the sink" },
  { page: "event:cache", after: "thin-places", text: "Some nights I like to be nearer. One of these rooms has a hatch in place of a desk" },
  { page: "event:hatch", after: "thin-places", text: "The thirty gold is all I had. Please take it" },
  { page: "hazard:pit", after: "inventory", text: "You will notice that you always come up again" },
  { page: "hazard:broken-ice", after: "inventory", text: "It warns you first. I have been very careful about that" },
  { page: "event:moth", after: "the-space", text: "A real one. It had page 40, and I had to give you another floor" },
  { page: "event:lectern", after: "the-space", text: "Four letters. It stays wet because I keep going over it" },
  { page: "hero:knight", after: "the-rule", text: "If you look closely, the helmet has a handle" },
  { page: "event:confessor", after: "the-rule", text: "I can hear you breathing, I used to say. I never could" },
  { page: "event:sleeper", after: "practice", text: "I tried you lying down once, to see if I could bear it. I had to put that he was asleep" },
  { page: "boss:bone-king", after: "white-king", text: "The cat was shut out all night, and I still think about it" },
  { page: "boss:gravedigger", after: "sexton", text: "Today he brought me some radishes" },
  { page: "event:banquet", after: "dishes", text: "She lays it every night. I put the fork back when she has gone up" },
  { page: "boss:briar-stag", after: "bean-poles", text: "There are beans in there. They came up anyway" },
  { page: "boss:forge-tyrant", after: "drag", text: "We use the kettle" },
  { page: "floor:3", after: "the-breath", text: "I thought that you might like to be warm" },
  { page: "floor:4", after: "january", text: "The bishop has written about the dates" },
  { page: "boss:glass-huntress", after: "ten-minutes", text: "People say that I have got thin" },
  { page: "enemy:tomb-boar", after: "fair-copy", text: "This was a goose, but you would not come into the room" },
  { page: "event:lender", after: "fifth-draft", text: "I asked him what he would take for one afternoon in January" },
  { page: "event:well", after: "third-draft", text: "That is me counting. I have looked down all of them" },
  { page: "hero:twin", after: "last-draft", text: "It is not safe, then" },
  { page: "bargain:first-word", after: "full-stops", text: "It can begin a sentence. I suppose that it could also be one" },
  { page: "boss:hollow-sovereign", after: "one-letter-wide", text: "There it is now" },
  { page: "boss:archivist", after: "the-clerk", text: "It is not you that I am not satisfied with" },
];
