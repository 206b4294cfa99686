import type { Card, Prompt, PromptKind } from "../../../core/protocol/prompt.ts";
import { banishesAt, type Choice, canReroll, grantFor } from "../../../core/rules/grant.ts";
import { canAfford } from "../../../core/rules/prices.ts";
import type { Run } from "../../run/run.ts";
import { CARD_VEIL, CardPicker } from "../../ui/cards/card-picker.ts";
import { cardTextOf } from "../../ui/cards/card-text.ts";
import { preselectedIn } from "../../ui/cards/preselection.ts";
import { isOpening, promptPreface, promptTitle } from "../../ui/cards/prompt-title.ts";
import type { Painter } from "../../ui/painter.ts";
import { drawHints, type Hint } from "../../ui/widgets/bars.ts";
import { BLOOD, GOLD, RARITY_TRIMS, type Trim } from "../../ui/widgets/frame.ts";
import type { Context } from "../navigation/context.ts";
import type { Screen } from "../navigation/screen.ts";
import { pauseScreen } from "./pause.ts";
import { drawRunHud } from "./run-hud.ts";

const JADE: Trim = { bright: "green5", plain: "green3", dark: "green2", deep: "green0" };
const VIOLET: Trim = { bright: "violet4", plain: "violet3", dark: "violet2", deep: "violet0" };

/** `decline` labels the button for taking nothing, on prompts that allow it. */
const PROMPT_STYLES: Readonly<Record<PromptKind, { trim: Trim; decline?: string }>> = {
  legendary: { trim: GOLD },
  "level-up": { trim: RARITY_TRIMS.rare },
  boon: { trim: VIOLET },
  treasure: { trim: GOLD },
  tempering: { trim: GOLD },
  anvil: { trim: RARITY_TRIMS.rare },
  merchant: { trim: JADE, decline: "Leave" },
  event: { trim: VIOLET, decline: "Leave" },
  trophy: { trim: GOLD },
  shrine: { trim: BLOOD, decline: "Refuse" },
  fountain: { trim: JADE, decline: "Leave" },
};

/**
 * What takes two presses, and the banner between them. Banishing is its button and then a card, on every device.
 * Esc pauses on other cards, so it asks before it throws the opening legendary away.
 */
const QUESTIONS = { banish: "Banish Which Boon?", skip: "Start With No Legendary?" } as const;
type Question = keyof typeof QUESTIONS;

/** `onClose` receives a function that draws the cards fading out, which continues over the resumed fight. */
export function cardsScreen(
  context: Context,
  run: Run,
  prompt: Prompt,
  offer: readonly Card[],
  onClose: (drawFading: (ui: Painter) => boolean) => void,
): Screen {
  const { stack, now } = context;
  // A later legendary has been paid for, so Esc must not throw it away.
  const { trim, decline = isOpening(prompt) ? "Skip" : undefined } = PROMPT_STYLES[prompt.kind];
  const isGift = offer.length === 1 && !decline;
  const selling = prompt.kind === "merchant";
  let asking: Question | null = null;
  const banishes = offer.some(({ kind }) => kind === "boon") ? banishesAt(prompt) : 0;
  const banner = { title: promptTitle(prompt, offer), trim: isGift ? GOLD : trim };
  const ask = (question: Question | null): void => {
    asking = question;
    picker.banner = question ? { title: QUESTIONS[question], trim: BLOOD } : banner;
  };
  // A slip either way would make the next pick do the opposite of what the player means.
  const toggleBanishing = (): void => {
    if (context.isDeliberate()) ask(asking === "banish" ? null : "banish");
  };
  context.cue(prompt.kind === "level-up" || prompt.kind === "legendary" ? prompt.kind : "card");

  function choose(choice: Choice): void {
    if (!context.isDeliberate()) return;
    const redraws = choice === "reroll" || (choice !== null && "banish" in choice);
    context.cue(redraws ? "reroll" : !choice ? "back" : selling ? "buy" : "confirm");
    const closedAt = now();
    const picked = choice && !redraws ? offer.indexOf(choice) : null;
    run.answer(grantFor(prompt, offer, choice));
    onClose((ui) => picker.drawFading(ui, closedAt, picked));
    stack.pop();
  }

  const picker = new CardPicker({
    ...banner,
    preface: promptPreface(prompt, offer),
    texts: offer.map((card) => cardTextOf(card, prompt)),
    dealtAt: now(),
    grand: prompt.kind === "legendary" || prompt.kind === "trophy",
    isGift,
    pick(index) {
      const card = offer[index];
      if (asking === "banish") banish(index);
      else if (card && canAfford(prompt, card)) choose(card);
      else context.cue("denied");
    },
  });

  picker.selected = preselectedIn(offer, prompt.build);

  function banish(index: number): void {
    const card = offer[index];
    if (card?.kind === "boon") choose({ banish: card });
    else context.cue("denied");
  }

  const verb = (): string => (asking === "banish" ? "Banish" : selling ? "Buy" : "Take");
  const pause = (): void => stack.push(pauseScreen(context, run));
  const giftHints: Hint[] = [{ keys: "confirm", label: "Take", click: () => picker.press("confirm") }];
  const pickHints = ({ keyLabels }: Painter): Hint[] =>
    keyLabels.device === "keyboard"
      ? [
          { keys: { text: offer.length > 1 ? `1–${offer.length}` : "1" }, label: verb() },
          { keys: { text: "← → Enter" }, label: "Choose" },
        ]
      : [
          { keys: { text: "← →" }, label: "Choose" },
          { keys: "confirm", label: verb() },
        ];
  const hints: Hint[] = [];
  if (canReroll(prompt))
    hints.push({
      keys: "reroll",
      label: `Reroll (${prompt.rerolls})`,
      click: () => choose("reroll"),
    });
  const banishHints = (): Hint[] => {
    if (banishes <= 0) return [];
    const label = asking === "banish" ? "Keep All" : `Banish (${banishes})`;
    return [{ keys: "banish", label, click: toggleBanishing }];
  };
  const declining = (): Hint[] =>
    decline
      ? [{ keys: "back", label: asking === "skip" ? "Yes, Skip" : decline, click: () => choose(null) }]
      : [];
  const pausing = ({ keyLabels }: Painter): Hint[] => {
    // On a keyboard, Esc is taken by the way out where there is one.
    if (keyLabels.device === "keyboard")
      return decline || asking === "banish" ? [] : [{ keys: "back", label: "Pause", click: pause }];
    return [{ keys: "pause", label: "Pause", click: pause }];
  };

  return {
    name: prompt.kind,
    backdrop: "run",
    pause,
    press(action) {
      if (asking === "skip" && action !== "back") ask(null);
      if (action === "reroll" && canReroll(prompt)) choose("reroll");
      else if (action === "banish" && banishes > 0) toggleBanishing();
      else if (action === "back" && asking === "banish") ask(null);
      else if (action === "back" && isOpening(prompt) && !asking) ask("skip");
      else if (action === "back" && decline) choose(null);
      else if (action === "back") pause();
      else picker.press(action);
    },
    draw(ui) {
      drawRunHud(ui, run);
      ui.veil(CARD_VEIL);
      picker.draw(ui);
      drawHints(ui, [
        ...(isGift ? giftHints : pickHints(ui)),
        ...hints,
        ...declining(),
        ...banishHints(),
        ...pausing(ui),
      ]);
    },
  };
}
