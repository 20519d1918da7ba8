import { expect, test } from "vitest";
import { CLOUDS } from "../../src/core/clouds/clouds.ts";
import { describeReference, readShared } from "../support/shared.ts";

describeReference("the tables of regions and zones", () => {
  const facts = JSON.parse(readShared("facts", "zones.json") ?? "{}");

  test.each(Object.keys(facts))("%s has the zones of the reference", (cloud) => {
    const expected = Object.entries<{ zones: string[] }>(facts[cloud].regions).map(([name, { zones }]) => ({
      name,
      zones,
    }));
    expect(CLOUDS[cloud].regions).toMatchObject(expected);
  });

  test("every Local Zone is placed in its region", () => {
    for (const [zone, { region }] of Object.entries<{ region: string }>(facts.aws.localZones)) {
      expect(CLOUDS.aws.regionOf(zone)).toBe(region);
    }
  });
});
