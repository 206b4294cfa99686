/** Remakes the bundled font from DejaVu Sans Mono. Run it with `npx tsx scripts/media/font.ts`. */
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import subsetFont from "subset-font";
import { RUNES } from "../../core/art/text/incantations.ts";

const source = resolve(import.meta.dirname, "../../node_modules/@fontsource/dejavu-mono");
const target = resolve(import.meta.dirname, "../../web/terminal/font");

function characterRange(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));
}

const files = {
  // What the game's own screens and the fight behind the title use, and so what the title waits for.
  "cryptfall-mono.woff2": [characterRange(0x20, 0x7e), "·×–’“”…←↑→↓−▀▄█■▲▼●★✓♥", RUNES],
  "cryptfall-mono-extra.woff2": [
    characterRange(0xa0, 0x17f), // Latin-1 and Latin Extended-A
    characterRange(0x386, 0x3ce), // Greek
    characterRange(0x400, 0x45f), // Cyrillic
    characterRange(0x2190, 0x2199), // arrows
    characterRange(0x2500, 0x25ff), // box drawing, blocks and geometric shapes
    "Ґґ—‘‚„†‡•‹›€∞≈≠≤≥↵⇧⌫⏎☆☠♠♡♢♣♦♪⚔⚠✕✗✦",
  ],
};

const original = readFileSync(`${source}/files/dejavu-mono-latin-400-normal.woff2`);
// A terminal draws each cell alone, so it has no use for ligatures or kerning.
const options = { targetFormat: "woff2", keepFeatures: [] } as const;
for (const [file, characters] of Object.entries(files)) {
  const subset = await subsetFont(original, characters.join(""), options);
  writeFileSync(`${target}/${file}`, subset);
  console.log(`${file}: ${subset.length} bytes`);
}
copyFileSync(`${source}/LICENSE`, `${target}/LICENSE`);
