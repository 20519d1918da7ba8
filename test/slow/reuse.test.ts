import { types } from "node:util";
import fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import { valueAt, withValueAt } from "../../src/core/base/data.ts";
import { setReuse } from "../../src/core/base/reuse.ts";
import { derivePlan } from "../../src/core/derive.ts";
import { outputsOf } from "../../src/core/io/export/outputs.ts";
import { writeOutput } from "../../src/core/io/export/writers.ts";
import { createDesign } from "../../src/core/model/design.ts";
import { applyEdits } from "../../src/core/model/edit.ts";
import { change } from "../support/odd-answers.ts";
import { STARTING_DESIGNS } from "../support/schema-walk.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 12);

afterEach(() => setReuse(false));

const ofPart = (list, fields) =>
  fc.record({ list: fc.constant(list), index: fc.nat(9), field: fc.constantFrom(...Object.entries(fields)) });

const steps = fc.array(
  fc.oneof(
    { arbitrary: change, weight: 4 },
    fc.record({
      path: fc.constant(["network", "cidr"]),
      value: fc.constantFrom("10.1.0.0/16", "10.1.0.0/20", "172.20.0.0/15", "10.1.", undefined),
    }),
    ofPart("groups", { name: "renamed", maxSize: 40, spot: true, labels: { b: "1", a: "2" }, removed: true }),
    ofPart("subnets", {
      name: "renamed",
      cidr: "10.1.8.0/22",
      type: "Public",
      id: "subnet-0a",
      removed: true,
    }),
    fc.constant({ undo: true }),
  ),
  { minLength: 8, maxLength: 16 },
);

/** As the page edits: all that is off the edit's path stays the same object. */
function edited(design, step) {
  const parts = step.list && derivePlan(design).cluster[step.list];
  const { path, value } = parts
    ? {
        path: [step.list, parts[step.index % parts.length]?.key ?? "none", step.field[0]],
        value: step.field[1],
      }
    : step;
  return applyEdits(design, [{ path, value: valueAt(createDesign(withValueAt(design, path, value)), path) }]);
}

function shown(design) {
  const plan = derivePlan(design);
  return { plan, texts: outputsOf(plan).map(({ id }) => writeOutput(plan, id)) };
}

/** Whatever changed a shared part would throw. A proxy that leaked would go on recording reads. */
function frozen(value) {
  if (types.isProxy(value)) throw new Error("A result holds a proxy.");
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test.each(Object.keys(STARTING_DESIGNS))("reuse changes no Plan and no output: %s", (start) => {
  fc.assert(
    fc.property(steps, (walk) => {
      setReuse(false);
      const designs = [structuredClone(STARTING_DESIGNS[start])];
      for (const step of walk)
        designs.push(step.undo ? (designs.at(-2) ?? designs[0]) : edited(designs.at(-1), step));
      const afresh = designs.map(shown);
      setReuse(true);
      for (const [index, design] of designs.entries()) expect(frozen(shown(design))).toEqual(afresh[index]);
    }),
    { numRuns: RUNS },
  );
});
