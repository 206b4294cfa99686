/** What a cracked wall whispers, in turn. Each fits beside the hero on the narrowest screen. */
export const WHISPERS = ["psst...", "in the wall", "over here", "knock, knock", "let us out", "so thin here"];
