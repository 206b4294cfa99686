import type { ColourName } from "../../../core/content/palette.ts";
import type { Ghost } from "../../../core/protocol/ghost.ts";
import type { Replay } from "../../../core/protocol/recording.ts";
import { wrap } from "../../../core/protocol/text.ts";
import type { Files, TextField } from "../../host/host.ts";
import { CHAT_CHARACTERS, ghostLink, type Posted, postKindsOf, shortLink } from "../../run/message.ts";

import { ghostOf } from "../../run/race.ts";
import type { Run } from "../../run/run.ts";
import { saveReplay } from "../../run/save-replay.ts";
import { resultText } from "../../run/terms.ts";
import { centred, type Painter, type Span } from "../../ui/painter.ts";
import { drawDivider, drawWindow } from "../../ui/widgets/frame.ts";
import { Menu, type MenuItem } from "../../ui/widgets/menu.ts";
import { QrCode } from "../../ui/widgets/qr-code.ts";
import { rowsOf } from "../../ui/widgets/scroller.ts";
import { Sheet } from "../../ui/widgets/sheet.ts";
import { causeOf } from "../../ui/words.ts";
import type { Context } from "../navigation/context.ts";
import { whenFetched } from "../navigation/lazy-screen.ts";

const PANEL_COLS = { least: 32, most: 56 };
const TITLE = "Challenge a Friend";
const SHORT_LABEL = "Copy Short Link";
const GHOST_NOTE = "The ghost link adds your ghost, for a friend to race.";
const SENT = "sent to your clipboard, if your terminal allows that. Each Copy below also shows its text.";
const NOTE_ROWS = 5;
const LINK_ROWS = 4;
const SHEET_FRAME_ROWS = 8;

/** A run to share, with its ghost and replay if they were kept. */
interface Sharing extends Posted {
  readonly ghost: Ghost | null;
  readonly replay: Replay | null;
  /** Where leaving the replay leads. */
  readonly back?: () => void;
}

/** Copies the run's short link, and opens the other ways to share it over the screen on top. */
export function openShare(context: Context, sharing: Sharing): void {
  const { stack, host } = context;
  const { files } = host;
  const { ghost, replay } = sharing;
  const under = stack.top;
  const short = shortLink(host.address, sharing);
  const long = ghost && ghostLink(host.address, sharing, ghost);
  let qr: QrCode | null = null;
  let note: { words: string; colour: ColourName } = { words: "", colour: "stone4" };
  let field: TextField | undefined;

  function showNote(words: string, colour: ColourName): void {
    note = { words, colour };
    context.refresh();
  }

  async function copy(text: string, name: string): Promise<void> {
    const copied = await host.copy?.(text);
    field = copied ? undefined : { kind: "selection", text };
    if (copied && host.showText) return showNote(`${name} ${SENT}`, "green4");
    const other = long && text === short ? ` ${GHOST_NOTE}` : "";
    const done = copied ? `${name} copied.${other}` : "The clipboard is denied. Copy the selected text.";
    if (text.length <= CHAT_CHARACTERS) return showNote(done, copied ? "green4" : "gold2");
    showNote(
      `${done} At ${text.length} characters it is too long for many chats; Copy Short Link fits any.`,
      "gold2",
    );
  }

  async function share(): Promise<void> {
    const link = long && long.length <= CHAT_CHARACTERS ? long : short;
    if (!(await host.share?.(resultText(sharing), link)))
      await copy(link, link === short ? "Short link" : "Ghost link");
  }

  function save(disk: Files, recording: Replay): void {
    saveReplay(disk, recording).then(
      (name) => showNote(`Saved as ${name}`, "green4"),
      (error: unknown) => showNote(causeOf(error), "red4"),
    );
  }

  const close = (): void => stack.pop();
  const copyItem = (label: string, text: string, name: string): MenuItem => ({
    label,
    choose() {
      void copy(text, name);
      host.showText?.(text);
    },
  });
  const copies = [
    long && copyItem("Copy Ghost Link", long, "Ghost link"),
    copyItem(SHORT_LABEL, short, "Short link"),
    copyItem("Copy Result", `${resultText(sharing)}\n${short}`, "Result"),
  ];
  const items = [
    ...(host.copy ? copies : []),
    ...postItems(context, sharing),
    host.share && { label: "Share…", choose: () => void share() },
    replay && files && { label: "Save Replay", choose: () => save(files, replay) },
    replay && { label: "Watch Replay", choose: () => context.go.replay(replay, sharing.back) },
    { label: "Back", choose: close },
  ];
  const menu = new Menu("down", () => items.flatMap((item) => item || []));
  // It opens on what it has just copied.
  menu.select(SHORT_LABEL);

  const sheet = new Sheet({ menu, veil: 215 });

  /** The link, and under it a fixed number of rows for the note, so that a new one moves no button. */
  function drawWords(ui: Painter, at: Span): number {
    const lines = wrap(short, at.cols);
    const link = lines.length <= LINK_ROWS ? lines : [...lines.slice(0, LINK_ROWS - 1), "…"];
    const noteRows = at.cols < 44 ? NOTE_ROWS : 3;
    for (const [nth, line] of link.entries()) ui.text(at.col, at.row + nth, line, "blue4");
    drawDivider(ui, at, at.row + link.length);
    ui.paragraph({ ...at, row: at.row + link.length + 1 }, note.words, note.colour);
    return link.length + 1 + noteRows;
  }

  /** For keys and the mouse: the QR code at full height, beside a column of choices. */
  function drawWide(ui: Painter): void {
    ui.veil(215);
    const code = qr && qr.cols + PANEL_COLS.least + 5 <= ui.cols && qr.rows <= ui.rows ? qr : null;
    const qrCols = code ? code.cols + 3 : 0;
    const cols = Math.min(ui.cols - qrCols - 2, PANEL_COLS.most);
    const pitch = ui.rows >= 18 + 2 * menu.length ? 2 : 1;
    const left = centred(ui.cols, qrCols + cols);
    const inner = { col: left + qrCols + 2, cols: cols - 4 };
    const wordRows = rowsOf(ui, inner.cols, drawWords);
    const box = { ...ui.middle(cols, 1 + wordRows + (menu.length + 2) * pitch), col: left + qrCols };
    code?.draw(ui, left, Math.ceil((ui.rows - code.rows) / 2));
    drawWindow(ui, box);
    ui.centredText(box, box.row + 1, TITLE, "gold2");
    drawWords(ui, { ...inner, row: box.row + 1 + pitch });
    menu.drawColumn(ui, { ...inner, row: box.row + wordRows + 2 * pitch }, pitch);
  }

  function drawCompact(ui: Painter): void {
    sheet.draw(ui, {
      title: TITLE,
      cols: 100,
      body(painter, at) {
        const used = drawWords(painter, at);
        // Part of a code cannot be scanned.
        if (!qr || qr.cols > at.cols || qr.rows + menu.rowsIn(ui, at.cols) + SHEET_FRAME_ROWS > ui.rows)
          return used;
        qr.draw(painter, at.col + centred(at.cols, qr.cols), at.row + used);
        return used + qr.rows;
      },
    });
  }

  stack.push({
    name: "share",
    backdrop: under.backdrop,
    get field() {
      return field;
    },
    press: (action) => (action === "back" ? close() : menu.press(action)),
    draw(ui) {
      under.draw(ui);
      (ui.touch || ui.narrow ? drawCompact : drawWide)(ui);
      ui.announce(note.words);
    },
  });
  if (host.copy) void copy(short, "Short link");
  // A code that is no web address is of no use to a phone's camera.
  if (short.startsWith("http"))
    void QrCode.of(short).then((code) => {
      qr = code;
      context.refresh();
    });
}

export function shareLabel({ host }: Context): string {
  return host.copy ? "Copy Link" : "Show Link";
}

export function postedOf({ plan, score, result }: Run): Posted {
  return { ...plan, result: score, killedBy: result?.record.killedBy, story: result?.story };
}

/** A button for each post that can be made of a run, the most fitting first. */
export function postItems(context: Context, posted: Posted): MenuItem[] {
  const { host } = context;
  // Fetched ahead, since a browser allows copying only just after a press.
  const fetching = import("./post.ts").catch(() => null);
  return postKindsOf(posted).map((kind) => ({
    label: `${host.copy ? "Copy" : "Show"} ${kind}`,
    choose: () => whenFetched(context, fetching, ({ openPost }) => openPost(context, posted, kind)),
  }));
}

export function copyLinkItem(context: Context, run: Run): MenuItem {
  const choose = (): void =>
    openShare(context, {
      ...postedOf(run),
      ghost: ghostOf(run.segments),
      back: () => (run.result ? context.go.results(run, "again") : context.go.resume()),
      replay: run.replay,
    });
  return { label: shareLabel(context), choose };
}
