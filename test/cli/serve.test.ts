import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { expect, test } from "vitest";
import { cryptfall } from "./built.ts";

/** Sends the path as it is written; `fetch` would resolve its dots first. */
async function statusOf({ hostname, port }: URL, path: string) {
  const [response] = await once(get({ hostname, port, path, agent: false }), "response");
  response.resume();
  return response.statusCode;
}

test("with no command it serves the build on loopback, to be checked again on every load", async () => {
  const address = await cryptfall.serve("--port", "0");
  expect(address.hostname).toBe("127.0.0.1");
  const page = await fetch(new URL("?inspect", address));
  expect(await page.text()).toBe(readFileSync("dist/web/index.html", "utf8"));
  expect(page.headers.get("cache-control")).toBe("no-cache");
  const kernel = readdirSync("dist/web/assets").find((file) => file.endsWith(".wasm"));
  const { headers } = await fetch(new URL(`assets/${kernel}`, address));
  expect(headers.get("content-type")).toBe("application/wasm");
});

test("it serves nothing but the build, and outlives a bad path", async () => {
  const address = await cryptfall.serve("serve", "--port", "0", "--json");
  const outside = [
    "/package.json",
    "/../package.json",
    "/../../package.json",
    "/../cli/cryptfall.js",
    "/%2e%2e/%2e%2e/package.json",
    "/assets/",
    "/100%",
    "/%00",
  ];
  for (const path of outside) expect([path, await statusOf(address, path)]).toEqual([path, 404]);
  expect(await statusOf(address, "/")).toBe(200);
});

test("a busy port is named, with the way out", async () => {
  const { port } = await cryptfall.serve("--port", "0");
  expect(cryptfall.run("serve", "--port", port)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: `cryptfall: port ${port} is already in use; choose another with --port N\n`,
  });
});
