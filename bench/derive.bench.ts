import { test } from "@playwright/test";
import { build } from "vite";
import { DESIGNS, largeImport } from "./designs.ts";
import { ms, percentile, report } from "./figures.ts";

test("derive the Plan, with the built library", async () => {
  await build({ configFile: "vite.node.config.ts", logLevel: "warn" });
  const { applyEdits, derivePlan } = await import("../dist/node/index.js");

  /** Every run gets a newly edited design, as after a keystroke. The first half warms the compiler. */
  function median(design, runs) {
    const times = Array.from({ length: runs }, (_, run) => {
      const edited = applyEdits(design, [{ path: ["kubernetesVersion"], value: `1.35.${run}` }]);
      const start = performance.now();
      derivePlan(edited);
      return performance.now() - start;
    });
    return percentile(times.slice(runs / 2), 0.5);
  }

  report("Derive, usual, median", ms(median(DESIGNS.usual(), 2000)));
  for (const share of [0.1, 0.25, 0.5, 1]) {
    report(`Derive, ${share * 100}% of the large import, median`, ms(median(largeImport(share), 200)));
  }
});
