import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withValueAt } from "../../src/core/base/data.ts";
import { derivePlan } from "../../src/core/derive.ts";
import { planChanges } from "../../src/core/diff/plan-changes.ts";
import { switchPlatform, switchTarget } from "../../src/core/edit/switching/switch.ts";
import { exportBundle } from "../../src/core/io/export/bundle.ts";
import { exportPlan } from "../../src/core/io/export/formats.ts";
import { outputsOf } from "../../src/core/io/export/outputs.ts";
import { createDesign, TARGET_IDS } from "../../src/core/model/design.ts";
import { applyEdits } from "../../src/core/model/edit.ts";
import { restoreDesign } from "../../src/core/model/restore.ts";
import { CLOUD_IDS } from "../../src/core/model/schema/answers.ts";
import { SPLITTER_IDS } from "../../src/core/model/schema/layout.ts";
import { change, places } from "../support/odd-answers.ts";
import { STARTING_DESIGNS, TEXT_FIELDS, withText } from "../support/schema-walk.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 150);

/** A few odd answers in a sound design go deep, and many find what goes wrong between them. */
const oddDesigns = fc.record({
  start: fc.constantFrom(...Object.keys(STARTING_DESIGNS)),
  changes: fc.oneof(
    fc.array(change, { minLength: 1, maxLength: 8 }),
    fc.array(change, { maxLength: 60, size: "max" }),
  ),
});

function designOf({ start, changes }) {
  return createDesign(
    changes.reduce((design, { path, value }) => withValueAt(design, path, value), STARTING_DESIGNS[start]),
  );
}

/** As the page's next visit would read it. */
const faultsOnceSaved = (design) => restoreDesign(JSON.parse(JSON.stringify(design))).problems;

test("any design that the schema accepts has a Plan, and every export of it", () => {
  fc.assert(
    fc.property(oddDesigns, (odd) => {
      const plan = derivePlan(designOf(odd));
      expect(exportBundle(plan).value?.length).toBeGreaterThan(0);
      // A target has no documents on a cloud that it does not run on.
      if (plan.documents.length > 0)
        expect(exportPlan(plan, "command").value !== undefined).toBe(
          outputsOf(plan).some(({ id }) => id === "command"),
        );
      expect(planChanges(derivePlan(STARTING_DESIGNS[odd.start]), plan)).toBeInstanceOf(Array);
      expect(Object.keys(Object.prototype)).toEqual([]);
    }),
    { numRuns: RUNS },
  );
});

const WITHOUT_A_REGION = [
  { start: "eks", changes: [{ path: ["zones"], value: [] }] },
  { start: "aws", changes: [{ path: ["zones"], value: ["main", "us-east-1a", "eu-west-1a"] }] },
];

test("its messages have no holes, and its fixes give designs that can be saved", () => {
  fc.assert(
    fc.property(oddDesigns, (odd) => {
      const { design, problems } = derivePlan(designOf(odd));
      for (const { message, fix } of problems.slice(0, 20)) {
        expect(`${message} ${fix?.label ?? ""}`).not.toMatch(/undefined|NaN|\[object |native code/);
        if (fix) expect(faultsOnceSaved(applyEdits(design, fix.edits))).toEqual([]);
      }
    }),
    { numRuns: RUNS, examples: WITHOUT_A_REGION.map((odd) => [odd]) },
  );
});

test("it can be switched to any target and any cloud, and saved", () => {
  const switches = [
    ...TARGET_IDS.map((target) => (design) => switchTarget(design, target)),
    ...CLOUD_IDS.map((cloud) => (design) => switchPlatform(design, { cloud })),
  ];
  fc.assert(
    fc.property(oddDesigns, fc.nat(switches.length - 1), (odd, index) => {
      const { design } = derivePlan(switches[index](designOf(odd)).design);
      expect(faultsOnceSaved(design)).toEqual([]);
    }),
    { numRuns: RUNS },
  );
});

// Work that grows with a count or with a range's size would never end on these.
describe.each([
  "aws",
  "gce",
  "gke",
  "aks",
  "capa",
  "eks",
  "imported kOps",
  "imported capa",
  "eksctl",
  "imported eksctl",
])("at the extremes: %s", (start) => {
  const expectExports = (design) => expect(exportBundle(derivePlan(design)).value?.length).toBeGreaterThan(0);
  const counts = places.filter(({ schema }) => schema.type === "integer");

  test.each(SPLITTER_IDS)("every count at its least and its most, under %s", (splitter) => {
    for (const limit of ["minimum", "maximum"]) {
      const changes = counts.map(({ path, schema }) => ({ path, value: schema[limit] }));
      expectExports(
        designOf({ start, changes: [...changes, { path: ["layout", "splitter"], value: splitter }] }),
      );
    }
  });

  test.each(["0.0.0.0/0", "255.255.255.255/32", "::/0", "::1/128"])("%s in each range field", (range) => {
    const fields = TEXT_FIELDS.filter(({ name }) => /cidr/i.test(name));
    for (const field of fields)
      expect(derivePlan(withText(STARTING_DESIGNS[start], field, range))).toBeDefined();
    expectExports(fields.reduce((design, field) => withText(design, field, range), STARTING_DESIGNS[start]));
  });
});
