import { expect, test } from "vitest";
import { parseSynonyms } from "./synonyms-file.js";

test("a list that has lost its line ends is read as one group", () => {
  const words = Array.from({ length: 30_000 }, (_, index) => `w${index},pc`);
  expect(parseSynonyms(words.join()).find("pc")[0].others).toHaveLength(30_000);
});
