import { expect, test } from "vitest";
import { EMPTY_HISTORY, HISTORY_LIMIT, record, travel } from "./history.ts";

test("a burst of typing in one field is one step", () => {
  let history = record(EMPTY_HISTORY, "", { name: "name", at: 0 });
  history = record(history, "a", { name: "name", at: 200 });
  history = record(history, "ab", { name: "name", at: 400 });
  expect(history.past).toEqual([""]);
});

test("a pause or another field starts a new step", () => {
  let history = record(EMPTY_HISTORY, "", { name: "name", at: 0 });
  history = record(history, "a", { name: "name", at: 5000 });
  history = record(history, "ab", { name: "cidr", at: 5100 });
  expect(history.past).toEqual(["", "a", "ab"]);
});

test("redo returns what undo left, until a new edit", () => {
  const undone = travel(record(EMPTY_HISTORY, "old"), "new", "back");
  expect(undone.present).toBe("old");
  expect(travel(undone.history, "old", "forward").present).toBe("new");
  expect(travel(record(undone.history, "old"), "other", "forward")).toBeUndefined();
});

test("the oldest steps are dropped", () => {
  let history = EMPTY_HISTORY;
  for (let step = 0; step < HISTORY_LIMIT + 5; step++) history = record(history, step);
  expect(history.past).toHaveLength(HISTORY_LIMIT);
  expect(history.past[0]).toBe(5);
});
