import { plainSeedText, seedFromText } from "../worker/contract/seed.ts";

/** The seed that `#seed=TEXT` stands for; null for any other address. */
export function seedInAddress(hash: string): string | null {
  const escaped = /^#seed=(.*)$/is.exec(hash)?.[1] ?? "";
  // This parser forgives a stray percent sign. The text is one value, so its own & and + are escaped first.
  const text = new URLSearchParams(`seed=${escaped.replace(/[&+]/g, encodeURIComponent)}`).get("seed") ?? "";
  return plainSeedText(text) === "" ? null : seedFromText(text);
}
