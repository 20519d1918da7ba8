import { afterEach, beforeEach, expect, test } from "vitest";
import { reused, setReuse } from "./reuse.ts";

beforeEach(() => setReuse(true));
afterEach(() => setReuse(false));

const design = Object.freeze({ name: "a", network: Object.freeze({ cidr: "10.0.0.0/16", id: "vpc-1" }) });
const withNetwork = (fields) => ({ ...design, network: { ...design.network, ...fields } });

test("a step runs again only when a field that it read has changed", () => {
  const step = reused(({ network }) => [network.id]);
  const first = step(design);
  expect(step({ ...withNetwork({ cidr: "10.1.0.0/16" }), name: "b" })).toBe(first);
  expect(step(withNetwork({ id: "vpc-2" }))).toEqual(["vpc-2"]);
});

test("a field that was absent counts too", () => {
  const step = reused(({ network }) => ({ ...network }));
  step(design);
  expect(step(withNetwork({ ipv6: true })).ipv6).toBe(true);
});

test("what an inner step reads counts for the outer one, even when the inner one is skipped", () => {
  const inner = reused(({ network }) => network.id);
  const outer = reused((source) => inner(source));
  inner(design);
  outer(design);
  expect(outer(withNetwork({ id: "vpc-2" }))).toBe("vpc-2");
});

test.each([
  [
    { a: 1, b: 2 },
    { b: 2, a: 1 },
  ],
  [[1], [1, 2]],
  [new Map([["a", 1]]), new Map([["a", 2]])],
  [new Set([1]), new Set([2])],
  [new Date(1), new Date(2)],
])("the further argument %o is not taken for %o", (one, other) => {
  const step = reused((_, argument) => argument);
  step(design, one);
  expect(step(design, other)).toBe(other);
});

test("for the library, nothing is shared between calls", () => {
  setReuse(false);
  const step = reused(({ name }) => [name]);
  expect(step(design)).not.toBe(step(design));
});
