import { expect, test } from "vitest";
import { examples } from "./examples";

const porto = { name: "Porto", names: {} };
const hangzhou = { name: "Hangzhou", names: { zh: "杭州" } };

test("there are none without a city", () => {
  expect(examples([], "en")).toEqual([]);
});

test("they come in both languages, and prefer a city with a name in each", () => {
  const texts = examples([porto, hangzhou], "en").map(({ text }) => text);
  expect(texts[0]).toContain("Porto");
  expect(texts[1]).toContain("Hangzhou");
  expect(texts.at(-1)).toContain("杭州两日游");
});
