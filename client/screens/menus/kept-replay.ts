// What Stats can do with a run whose replay may have been kept.
import type { Replay } from "../../../core/protocol/recording.ts";
import type { RunRecord } from "../../career/save.ts";
import { KEPT_RUNS, LARGEST_KEPT_MB } from "../../storage/kept-replays.ts";
import type { MenuItem } from "../../ui/widgets/menu.ts";
import type { Context } from "../navigation/context.ts";
import { openDialog } from "../navigation/dialog.ts";
import { canSaveClips, openClipSheet } from "../sharing/save-clip.ts";

const NOT_KEPT = `This device keeps the replays of its last ${KEPT_RUNS} runs, of up to ${LARGEST_KEPT_MB} MB each, while it has room.`;

async function withReplay(context: Context, run: RunRecord, use: (replay: Replay) => void): Promise<void> {
  const { stack, replays } = context;
  const openedFrom = stack.top;
  const replay = await replays.read(run);
  if (stack.listening !== openedFrom) return;
  if (replay) use(replay);
  else
    openDialog(context, {
      name: "no-replay",
      title: "No Replay of That Run",
      paragraphs: [NOT_KEPT],
      dismiss: "Close",
    });
  context.refresh();
}

export function replayItems(context: Context, run: RunRecord): MenuItem[] {
  const { go, replays } = context;
  const item = (label: string, use: (replay: Replay) => void): MenuItem => ({
    label,
    choose: () => void withReplay(context, run, use),
  });
  if (!replays.available) return [];
  return [
    item("Watch", (replay) => go.replay(replay, () => go.stats("again"))),
    ...(canSaveClips(context)
      ? [item("Save Clip", (replay) => void openClipSheet(context, { replay }))]
      : []),
  ];
}
