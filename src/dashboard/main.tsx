import { render } from "preact";
import type { PageData } from "../storage/portable.js";
import { messageOf } from "../support/errors.js";
import { App } from "./app.js";
import { afterPaint } from "./paint.js";
import { Notice } from "./parts.js";
import { sourceOf } from "./source.js";

/** A page that reads the ledger is often left open, as on a wall. */
const REFRESH_MILLISECONDS = 5 * 60_000;

const root = document.querySelector("#app") ?? document.body;

function showProgress(done: number, all: number): void {
  const bar = root.querySelector<HTMLProgressElement>(".loading progress");
  if (bar) Object.assign(bar, { max: all, value: done });
}

async function start(): Promise<void> {
  await afterPaint();
  const data = JSON.parse(document.querySelector("#data")?.textContent ?? "") as PageData;
  const first = await sourceOf(data, showProgress);
  root.replaceChildren();
  render(<App source={first} />, root);
  if (data.written) return;
  setInterval(() => {
    sourceOf(data, showProgress).then(
      (source) => {
        render(<App source={source} />, root);
      },
      // What is shown stays, and its footer says how old it is.
      () => undefined,
    );
  }, REFRESH_MILLISECONDS);
}

start().catch((error: unknown) => {
  root.replaceChildren();
  render(
    <main>
      <Notice title="This board cannot be shown">
        <p>{messageOf(error)}</p>
      </Notice>
    </main>,
    root,
  );
});
