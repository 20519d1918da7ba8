import { sameData } from "../../../base/data.ts";
import { nameOf, put, textsAt } from "../../../base/documents.ts";
import type { Design } from "../../../model/design.ts";
import { roleOf } from "../read-parts.ts";
import { placeControlPlane } from "./control-plane.ts";
import { isNamedFor, zoneFinder } from "./parts.ts";
import { addZone, type Parts, removeZones, subnetLike } from "./zones.ts";

const allZones = ({ zones, controlPlane }: Design): string[] => [
  ...new Set([...zones, ...controlPlane.zones]),
];

/** Follows the zones and the control plane from the design as it was imported to the design of now. */
export function restructure(imported: Parts, before: Design, after: Design): Parts {
  const [was, now] = [allZones(before), allZones(after)];
  const gone = was.filter((zone) => !now.includes(zone));
  const manner = gone.length === was.length ? "moved" : "instead";
  let parts = now
    .filter((zone) => !was.includes(zone))
    .reduce(
      (grown, zone, index) =>
        addZone(
          grown,
          zone,
          gone[index] ?? busiestZone(imported, was),
          index < gone.length ? manner : "beside",
        ),
      imported,
    );

  const { count, zones } = after.controlPlane;
  if (gone.length > 0 || !sameData([count, zones], [before.controlPlane.count, before.controlPlane.zones])) {
    parts = placeControlPlane(parts, count ?? (zones.length || 1), zones.length > 0 ? zones : after.zones);
  }
  if (gone.length === 0) return parts;
  return removeZones(rescueGroups(parts, new Set(gone), after.zones[0]), new Set(gone));
}

/** The zone that the most worker groups use, which makes the best model for a new one. */
function busiestZone({ subnets, groups }: Parts, zones: readonly string[]): string {
  const used = groups.filter((group) => roleOf(group) === "Node").flatMap(zoneFinder(subnets));
  const load = (zone: string): number => used.filter((other) => other === zone).length;
  return zones.reduce((best, zone) => (load(zone) > load(best) ? zone : best), zones[0] ?? "");
}

/** Moves a group out of zones that go, unless its name says that it belongs to them. */
function rescueGroups({ subnets, groups }: Parts, gone: ReadonlySet<string>, refuge?: string): Parts {
  if (refuge === undefined) return { subnets, groups };
  const zonesOf = zoneFinder(subnets);
  const moved = groups.map((group) => {
    const zones = zonesOf(group);
    const [zone] = zones;
    if (!zone || !zones.every((other) => gone.has(other)) || isNamedFor(nameOf(group), zone)) return group;
    const subnetNames = textsAt(group, "spec", "subnets").map((name) => subnetLike(subnets, name, refuge));
    const moved = put(group, "spec.subnets", [...new Set(subnetNames)]);
    return textsAt(group, "spec", "zones").length > 0 ? put(moved, "spec.zones", [refuge]) : moved;
  });
  return { subnets, groups: moved };
}
