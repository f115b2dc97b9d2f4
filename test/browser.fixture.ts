import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";

const candidates = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));

export const hasBrowser = executablePath !== undefined;
if (!hasBrowser && process.env.CI) throw new Error("Chromium was not found.");
if (!hasBrowser)
  console.warn("CHROMIUM WAS NOT FOUND, SO THE BROWSER TESTS ARE LEFT OUT. Install it, or set CHROMIUM.");

/** Starts a program that prints the console's address. It must end cleanly on SIGTERM. */
export async function startServing(parameters, options) {
  const server = spawn(process.execPath, parameters, { stdio: ["ignore", "pipe", "inherit"], ...options });
  const exited = once(server, "exit");
  const stop = () => (server.kill(), exited);
  onTestFinished(async () => expect(await stop()).toEqual([0, null]));
  let output = "";
  while (!/http:\S+\/console\/\S*\s/.test(output)) output += await once(server.stdout, "data");
  return { url: /http:\S+\/console\/\S*/.exec(output)[0], stop };
}

/** The test fails on an uncaught error, a request to another host, or a dialog that a script opened. */
export async function openPage(url, options) {
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-background-networking", "--disable-quic"],
  });
  const page = await (await browser.newContext(options)).newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => request.url().includes("//127.0.0.1:") || faults.push(request.url()));
  page.on("dialog", (dialog) => (dialog.type() === "beforeunload" || faults.push(dialog.message()), dialog.accept()));
  onTestFinished(() => browser.close().then(() => expect(faults).toEqual([])));
  page.setDefaultTimeout(20_000);
  await page.goto(url);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ runOnly: ['wcag2a', 'wcag2aa'] })");
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
