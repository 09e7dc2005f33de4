import { expect, test } from "vitest";
import { samplePlan } from "../saving/sampleTrip";
import { nearest, type Pixel, pins, spread } from "./geometry";

test("the hotel has one pin for all its visits", () => {
  const plan = samplePlan("a", "b");
  expect(pins(plan, null).map((pin) => pin.visits)).toEqual([["start-1", "end-1", "start-2", "end-2"], ["a"], ["b"]]);
  expect(pins(plan, 1).map((pin) => pin.visits)).toEqual([["start-2", "end-2"], ["b"]]);
});

test("markers on one spot are parted, and a lone one stays put", () => {
  const [a, b, lone] = spread(
    [
      { x: 5, y: 5 },
      { x: 5, y: 5 },
      { x: 200, y: 5 },
    ],
    24,
  ) as [Pixel, Pixel, Pixel];
  expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeCloseTo(24);
  expect(lone).toEqual({ x: 0, y: 0 });
});

test("the nearest dot counts only within reach", () => {
  const dots = [
    { x: 10, y: 0 },
    { x: 4, y: 0 },
  ];
  expect(nearest(dots, (dot) => dot, { x: 0, y: 0 }, 12)).toBe(dots[1]);
  expect(nearest(dots, (dot) => dot, { x: 0, y: 0 }, 3)).toBeUndefined();
});
