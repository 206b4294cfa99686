// All the art. Importing this loads it, also for the code that asks loaded-sprites.ts.
import { addSheets } from "./loaded-sprites.ts";
import { SHEETS } from "./sheets.ts";

addSheets(SHEETS);

export { hasSprite, spriteFrames, spriteSize } from "./loaded-sprites.ts";
