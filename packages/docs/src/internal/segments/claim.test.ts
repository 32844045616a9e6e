import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { Claim } from "./claim.js";

it("deletes an unclaimed index, but not one that another process has only just made", async () => {
  const cache = mkdtempSync(join(tmpdir(), "kumiki-claim-"));
  onTestFinished(() => rmSync(cache, { recursive: true }));
  const [ours, justMade, abandoned] = ["a", "b", "c"].map((digit) => digit.repeat(16));
  for (const name of [justMade, abandoned]) mkdirSync(join(cache, name));
  writeFileSync(join(cache, abandoned, "segment"), "old text");

  const claim = new Claim(join(cache, ours));
  await claim.renew();
  await claim.supersedeOthers(cache);
  expect(readdirSync(cache).sort()).toEqual([ours, justMade]);
});
