import type { RoomShape } from "./shape.ts";

// biome-ignore format: keeps the rooms readable as drawings
export const QUIET_ROOMS: readonly RoomShape[] = [
  {
    id: "threshold", name: "Threshold", kinds: ["start"], floors: [1, 2, 3, 4, 5], since: 1,
    drawing: `
      #..............#
      .B............B.
      ................
      ................
      ................
      ................
      .,............,.
      #..............#`,
  },
  {
    id: "reliquary", name: "Reliquary", kinds: ["treasure"], floors: [1, 2, 3, 4, 5], since: 1,
    drawing: `
      ##,...==...,##
      #..I..==..I..#
      ,.....==.....,
      ....======....
      ....======....
      ,.....==.....,
      #..I..==..I..#
      ##,...==...,##`,
  },
  {
    id: "market", name: "Market", kinds: ["merchant"], floors: [1, 2, 3, 4, 5], since: 1,
    drawing: `
      oo,..........,oo
      o..B........B..o
      ................
      .....======.....
      .....======.....
      ................
      ,..............,
      oo............oo`,
  },
  {
    id: "blood-altar", name: "Blood Altar", kinds: ["shrine"], floors: [1, 2, 3, 4, 5], since: 1,
    drawing: `
      ###,........,###
      #B............B#
      ,.....====.....,
      .....======.....
      .....======.....
      ,.....====.....,
      #B............B#
      ###,........,###`,
  },
  {
    id: "spring", name: "Spring", kinds: ["fountain"], floors: [1, 2, 3, 4, 5], since: 1,
    drawing: `
      ##,..........,##
      #...I......I...#
      ................
      ,..............,
      ,..............,
      ................
      #...I......I...#
      ##,..........,##`,
  },
  {
    id: "hourglass-court", name: "Hourglass Court", kinds: ["trial"], floors: [1, 2, 3, 4, 5], since: 1,
    drawing: `
      ##B..............B##
      #..................#
      ....I..........I....
      ....................
      ,.......====.......,
      ,.......====.......,
      ....................
      ....I..........I....
      #..................#
      ##B..............B##`,
  },
  {
    id: "meeting-place", name: "Meeting Place", kinds: ["event"], floors: [1, 2, 3, 4, 5], since: 2,
    drawing: `
      ##,..............,##
      #..................#
      ...B............B...
      ....................
      ....................
      ....................
      ....................
      ...I............I...
      #..................#
      ##,..............,##`,
  },
  {
    id: "hidden-study", name: "Hidden Study", kinds: ["secret"], floors: [1, 2, 3, 4, 5], since: 2,
    drawing: `
      o,........,o
      ............
      ............
      ............
      ............
      B..........B`,
  },
];
