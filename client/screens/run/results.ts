import { floorAt } from "../../../core/content/dungeon/floors.ts";
import { killerName } from "../../../core/content/enemies/all.ts";
import { compareResults } from "../../../core/protocol/result.ts";
import { TICKS_PER_SECOND } from "../../../core/protocol/units.ts";
import { withFeatsTold } from "../../career/feats.ts";
import { retryPlan } from "../../career/own-plan.ts";
import { dayOf, isOutdated, type Rival } from "../../career/plan.ts";
import type { RunRecord } from "../../career/save.ts";
import { actionOf } from "../../input/bindings.ts";
import { scoreText } from "../../run/message.ts";
import type { Run, RunEnd } from "../../run/run.ts";
import { termsOf } from "../../run/terms.ts";
import { amountText } from "../../ui/cards/preview.ts";
import { drawHints, drawWarning, type Hint } from "../../ui/widgets/bars.ts";
import { BLOOD, GOLD, type LabelledValue } from "../../ui/widgets/frame.ts";
import { Menu, type MenuItem } from "../../ui/widgets/menu.ts";
import { Sheet } from "../../ui/widgets/sheet.ts";
import { capitalised, clockText, countText, midSentence } from "../../ui/words.ts";
import { rescueItems } from "../menus/save-transfer.ts";
import type { Context } from "../navigation/context.ts";
import type { Screen } from "../navigation/screen.ts";
import { boardItems } from "../sharing/board.ts";
import { saveClipItems } from "../sharing/save-clip.ts";
import { copyLinkItem, postedOf, postItems } from "../sharing/share.ts";
import { type Gains, gainsOf, shopLines } from "./gains.ts";
import { recapItems } from "./recap.ts";
import { layOutReport, type ResultLine } from "./report.ts";

const TITLES = { death: "YOU DIED", victory: "VICTORY", "gave-up": "YOU GAVE UP" };
const WIDEST_COLS = 156;
/** One key copies the run as a post, unless the player has given that key another job. */
const POST_KEY = "KeyC";

function endingText({ ending, killedBy, floor }: RunRecord): string {
  const place = floorAt(floor).name;
  if (ending === "victory") return `${place} is silent at last.`;
  if (ending === "gave-up") return `You turned back in ${place}.`;
  return killedBy ? `Slain by ${midSentence(killerName(killedBy))} in ${place}.` : `Fallen in ${place}.`;
}

function rivalLine(record: RunRecord, { who, result, unranked }: Rival): ResultLine {
  const lead = compareResults(record, result);
  const name = who === "best" ? "your best" : `the ${who}`;
  if (unranked) return [`${capitalised(name)}, under other rules: ${scoreText(result)}`, "teal4"];
  // The figures show whole seconds, so they can look equal when one run was a moment faster.
  const looksEqual = scoreText(record) === scoreText(result);
  const seconds = Math.abs(record.ticks - result.ticks) / TICKS_PER_SECOND;
  if (lead === 0 || (looksEqual && seconds === 0)) return [`A dead heat with ${name}`, "teal4"];
  const score = `${looksEqual ? `, by ${seconds.toFixed(2)} s` : ""}: ${scoreText(result)}`;
  return lead > 0
    ? [`You beat ${name}${score}`, "green4"]
    : [`${capitalised(name)} did better${score}`, "red4"];
}

/** How close a lost fight with a boss was. */
function bossLines({ record, status: { boss } }: RunEnd): ResultLine[] {
  if (record.ending !== "death" || !boss || boss.health <= 0) return [];
  const percent = Math.max(Math.round((100 * boss.health) / boss.maxHealth), 1);
  return [[`${killerName(boss.id)} had ${percent}% health left.`, "red4"]];
}

function linesOf(result: RunEnd, rival: Rival | null, gains: Gains): ResultLine[] {
  const { record, records } = result;
  const lines: ResultLine[] = [
    [endingText(record), "bone2"],
    [termsOf(record).join(" · "), "stone3"],
  ];
  if (rival) lines.push(rivalLine(record, rival));
  lines.push(...gains.unlocked, ...bossLines(result));
  if (records.length > 0) lines.push([`★ New record: ${records.join(", ")}`, "gold2"]);
  return [...lines, ...gains.others];
}

function valuesOf({ record, status }: RunEnd, totalGold: number): LabelledValue[] {
  const { tally, build } = status;
  return [
    ["Floor", `${record.floor}`],
    ["Damage dealt", amountText("count", Math.round(tally.damageDealt / 100))],
    ["Time", clockText(record.ticks)],
    ["Damage taken", `${tally.damageTaken}`],
    ["Kills", `${record.kills}`],
    ["Gold banked", `+${record.gold}`, "gold2"],
    ["Rooms", `${tally.roomsCleared}`],
    ["Gold total", countText(totalGold), "gold2"],
    ["Boons", `${build.boons.length}`],
    ["Level", `${record.level}`],
  ];
}

export function resultsScreen(context: Context, run: Run, result: RunEnd): Screen {
  const { go, store, host } = context;
  const { record, story } = result;
  const gains = gainsOf(result.before, record);
  const lines = linesOf(result, run.plan.rival, gains);
  if (gains.feats.some(({ id }) => !store.save.feats.includes(id))) {
    context.cue("feat");
    void store.change((save) => withFeatsTold(save, gains.feats));
  }
  const recap = recapItems(context, run);
  const won = record.ending === "victory";
  const posting = postItems(context, postedOf(run)).slice(0, 1);
  const showFeats = (): void => go.feats(() => go.results(run, "again"), gains.feats);
  let scrapsRead = 0;
  /** It leads to each new scrap in turn, and then to the whole codex. */
  const codexItem = (): MenuItem => {
    const page = gains.scrapPages[scrapsRead];
    const choose = (): void => {
      scrapsRead++;
      go.codex(() => go.results(run, "again"), page);
    };
    return { label: page ? "Read Scrap" : "Codex", choose, beckons: page !== undefined };
  };
  // A phone has room for another button only when it matters.
  const isRoomy = (): boolean => context.keyLabels.device !== "touch";
  const items = (): MenuItem[] => [
    { label: "New Run", choose: go.weaponSelect },
    {
      label: isOutdated(run.plan, dayOf(host.clock.date())) ? "Retry Today's" : "Retry Seed",
      choose: () => go.play(retryPlan(store.save, run.plan, record)),
    },
    copyLinkItem(context, run),
    ...posting,
    ...recap,
    ...saveClipItems(context, run),
    ...(record.origin.kind === "daily" ? boardItems(context, record.origin.day) : []),
    {
      label: "Upgrades",
      choose: () => go.shop(() => go.results(run, "again")),
      beckons: shopLines(store.save).length > 0,
    },
    ...(isRoomy() ? [{ label: "Feats", choose: showFeats }] : []),
    ...(isRoomy() || gains.scrapPages.length > 0 ? [codexItem()] : []),
    ...rescueItems(context),
    { label: "Title", choose: go.title },
  ];
  const sheet = new Sheet({ trim: won ? GOLD : BLOOD, menu: new Menu("packed", items), veil: 160 });
  const hasPostKey = (): boolean => actionOf(store.save.settings.keys, POST_KEY) === undefined;

  return {
    name: won ? "victory" : "death",
    // After a replay has been watched, the run's last picture is gone.
    get backdrop() {
      return context.run === run ? "run" : "still";
    },
    press: (action) => (action === "back" ? go.title() : sheet.press(action)),
    takeKey(code) {
      if (code !== POST_KEY || !hasPostKey()) return false;
      posting[0]?.choose();
      return true;
    },
    draw(ui) {
      const cols = Math.min(WIDEST_COLS, Math.max(ui.cols - 6, 112));
      const report = {
        title: TITLES[record.ending],
        record,
        story,
        lines: ui.forPicture ? lines : [...lines, ...shopLines(store.save)],
        heroFeat: gains.heroFeat,
        leadingLines: 2 + Number(run.plan.rival !== null) + Math.min(gains.unlocked.length, 1),
        values: valuesOf(result, store.save.gold),
      };
      sheet.draw(ui, { cols, ...layOutReport(ui, sheet.bodySpace(ui, cols), report) });
      const hints: Hint[] = hasPostKey()
        ? posting.map(({ label, choose }) => ({ keys: { text: "C" }, label, click: choose }))
        : [];
      if (ui.scrollAreas.length > 0) hints.push({ keys: { text: "↑ ↓" }, label: "More" });
      if (ui.keyLabels.device === "keyboard" && !ui.forPicture) drawHints(ui, hints);
      drawWarning(ui, context.warning);
    },
  };
}
