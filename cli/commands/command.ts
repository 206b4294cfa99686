import { parseArgs } from "node:util";

/** A failure that is reported in one line. Under `--json`, the fields of `json` are printed with it. */
export class Failure extends Error {
  readonly json: object;

  constructor(message: string, json: object = {}) {
    super(message);
    this.json = json;
  }
}

/** The arguments are wrong, so the exit status is 2. */
export class UsageError extends Failure {}

export interface CommandOption {
  /** The value's placeholder in the help text. A flag has none. */
  readonly value?: string;
  readonly help: string;
}

/** What a command has to say. It is printed in one form or the other, as `--json` chooses. */
export interface Output {
  readonly text: string;
  readonly json: object;
  /** 2 unless given. With 0, the JSON is one line. */
  readonly jsonIndent?: number;
}

/** `cryptfall` prints the `Output` of its commands. The tools that share this parser print for themselves. */
export interface Command<Result = void> {
  readonly name: string;
  readonly summary: string;
  /** The operand's placeholder in the help text, if the command takes one. */
  readonly operand?: string;
  readonly options: Readonly<Record<string, CommandOption>>;
  run(given: Given): Result | Promise<Result>;
}

/** A command's parsed arguments. Each getter validates its option; if one is repeated, the last value counts. */
export class Given {
  readonly operands: readonly string[];
  readonly #values: Readonly<Record<string, unknown>>;

  constructor(values: Readonly<Record<string, unknown>>, operands: readonly string[]) {
    this.#values = values;
    this.operands = operands;
  }

  flag(name: string): boolean {
    return this.#values[name] !== undefined;
  }

  text(name: string): string | undefined {
    return this.texts(name).at(-1);
  }

  whole(name: string, least: number, most: number): number | undefined {
    const text = this.text(name)?.trim();
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new UsageError(
      `--${name} takes a whole number from ${least} to ${most}, not ${JSON.stringify(text)}`,
    );
  }

  choices<T extends string>(name: string, allowed: readonly T[]): T[] {
    return this.texts(name).map((text) => {
      const choice = allowed.find((each) => each === text.trim().toLowerCase());
      if (choice === undefined)
        throw new UsageError(`--${name} cannot be ${JSON.stringify(text)}; it takes ${allowed.join(", ")}`);
      return choice;
    });
  }

  choice<T extends string>(name: string, allowed: readonly T[]): T | undefined {
    return this.choices(name, allowed).at(-1);
  }

  /** Every value, for an option that may be repeated. */
  texts(name: string): string[] {
    return (this.#values[name] ?? []) as string[];
  }
}

export const JSON_OPTION: CommandOption = { help: "print JSON" };

export function parse(command: Command<unknown>, args: readonly string[]): Given {
  const options = Object.fromEntries(
    Object.entries(command.options).map(([name, { value }]) => [
      name,
      { type: value ? "string" : "boolean", multiple: true } as const,
    ]),
  );
  try {
    const { values, positionals } = parseArgs({
      args: [...args],
      options: { ...options, help: { type: "boolean", short: "h" } },
      allowPositionals: command.operand !== undefined,
    });
    return new Given(values, positionals);
  } catch (error) {
    // Node's first sentence names the cause; the rest is advice that does not apply here.
    const [cause] = (error as Error).message.split(/\.\s/);
    throw new UsageError(`${cause}; see "cryptfall ${command.name} --help"`);
  }
}

export function helpOf({ name, summary, operand, options }: Command<unknown>): string {
  const lines = Object.entries(options).map(
    ([option, { value, help }]) => `  ${`--${option} ${value ?? ""}`.padEnd(19)}${help}`,
  );
  return [
    `Usage: cryptfall ${name} [OPTIONS]${operand ? ` ${operand}` : ""}`,
    "",
    summary,
    "",
    ...lines,
  ].join("\n");
}

/** Rows as aligned columns. */
export function columns(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map(String));
  const widths = (cells[0] ?? []).map((_, col) =>
    cells.reduce((most, row) => Math.max(most, row[col]?.length ?? 0), 0),
  );
  return cells
    .map((row) =>
      row
        .map((cell, col) => cell.padEnd(widths[col] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
