import { drawHud } from "../../../../client/ui/hud/hud.ts";
import { Painter } from "../../../../client/ui/painter.ts";
import { sceneArea } from "../../../../core/protocol/ui.ts";
import { Scene } from "../../../../worker/scene/scene.ts";
import { drawUi } from "../../../../worker/scene/ui.ts";
import { canvas } from "../frames.ts";

export const GRIDS = [
  { cols: 160, rows: 45 },
  { cols: 80, rows: 24 },
  { cols: 48, rows: 38 },
];

/** A scene that is shown pictures, and drawn with its HUD. */
export function watch(picture, status, { cols = 160, rows = 45, mode = "true", shake = false } = {}) {
  const grid = { cols, rows };
  const scene = new Scene(canvas, picture);
  return {
    scene,
    show(next, events = [], ticks = 1) {
      for (let tick = 0; tick < ticks; tick++) scene.observe(next, tick === 0 ? events : []);
      return this;
    },
    frame(now = status) {
      canvas.raster.resize(cols, rows, mode);
      const ui = new Painter(grid, 0);
      drawHud(ui, now);
      const effects = { shake, flashes: false, damageNumbers: false };
      scene.draw({ view: sceneArea(grid, ui.hudRows), effects, controlsHelp: [] });
      drawUi(canvas, ui.ops, grid);
      const { pixels, text } = canvas.raster.snapshot();
      const view = text.slice(ui.hudRows.top, rows - ui.hudRows.bottom);
      return { pixels, text, view, origin: { x: canvas.x, y: canvas.y }, ops: ui.ops };
    },
  };
}

/** Each character in the view, with its cell and its two colours. */
export function lettersIn({ text, view, pixels }) {
  const [top, cols] = [text.indexOf(view[0]), text[0].length];
  return view.flatMap((line, nth) =>
    [...line].flatMap((character, col) => {
      const row = top + nth;
      const [ink, paper] = [0, 1].map((half) => pixels[(2 * row + half) * cols + col]);
      return character === " " ? [] : [{ character, col, row, ink, paper }];
    }),
  );
}

export const HALL = `
  ######################
  #....................#
  #....................#
  #....................#
  #....................#
  #......@....a........#
  #....................#
  #....................#
  #....................#
  #....................#
  ######################`;
