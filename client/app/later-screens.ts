// The screens that the title leads to. They are one download, so that a run in progress never waits for a screen.
export { Run } from "../run/run.ts";
export { codexScreen } from "../screens/codex/codex.ts";
export { featsScreen } from "../screens/menus/feats.ts";
export { shopScreen } from "../screens/menus/shop.ts";
export { statsScreen } from "../screens/menus/stats.ts";
export { weaponSelectScreen } from "../screens/menus/weapon-select.ts";
export { endingScreen } from "../screens/run/ending.ts";
export { playingScreen } from "../screens/run/playing.ts";
export { resultsScreen } from "../screens/run/results.ts";
export { challengeScreen, dailyScreen } from "../screens/sharing/challenge.ts";
export { enterSeedScreen } from "../screens/sharing/enter-seed.ts";
export { replayScreen } from "../screens/sharing/replay.ts";
export { drawTouchControls, RotateHint } from "../ui/hud/touch-controls.ts";
