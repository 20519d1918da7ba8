import fc from "fast-check";
import { expect, test } from "vitest";
import { changedLines, linesOf, sliceOf } from "./lines.ts";

const changed = (before, after) => [...changedLines(linesOf(before.join("\n")), linesOf(after.join("\n")))];

test("the lines are those that splitting the text gives", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom("a", "bc", " ", "\n", "\r\n") }), (text) => {
      const expected = text.trimEnd().split(/\r?\n/);
      const lines = linesOf(text);
      expect(sliceOf(lines, 0, Infinity)).toEqual(expected);
      expect(expected.map((_, index) => lines.at(index))).toEqual(expected);
      expect(lines.columns).toBe(Math.max(...expected.map(({ length }) => length)));
    }),
  );
});

test("changed lines are the replaced and the inserted ones", () => {
  expect(changed(["a", "b", "c", "d"], ["a", "x", "c", "y"])).toEqual([1, 3]);
  expect(changed(["a", "b", "c"], ["x", "a", "b", "y", "c"])).toEqual([0, 3]);
  expect(changed(["a", "b", "c"], ["a", "c"])).toEqual([]);
});

test("one line that is replaced or inserted is found wherever it is", () => {
  const before = Array.from({ length: 37 }, (_, index) => `line ${index % 5}`);
  for (const index of before.keys()) {
    expect(changed(before, before.with(index, "new"))).toEqual([index]);
    expect(changed(before, before.toSpliced(index, 0, "new"))).toEqual([index]);
  }
});
