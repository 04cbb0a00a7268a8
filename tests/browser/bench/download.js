import { execFileSync } from "node:child_process";
import { Player } from "../support/player.js";

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/** All that the page asks for until it is playable. Its clock stands still, so nothing idle loads. */
export async function download(page, site) {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  const player = await Player.at(page, site.url);
  await player.open();

  let [total, wasm] = [0, 0];
  for (const response of new Map(responses.map((each) => [each.url(), each])).values()) {
    const input = Buffer.from(await (await fetch(response.url())).arrayBuffer());
    const bytes = execFileSync("gzip", ["-9"], { input }).length;
    total += bytes;
    wasm += response.url().endsWith(".wasm") ? bytes : 0;
  }
  const measured = `${kilobytes(total)}, of which wasm ${kilobytes(wasm)}`;
  return [["Bytes up to playable, gzip -9", measured, "240 KB"]];
}
