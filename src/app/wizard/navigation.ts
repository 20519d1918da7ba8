import { create } from "zustand";
import { type Path, startsWith } from "../../core/design/edit.ts";
import { pathOf } from "./fields/place.ts";

export type StepId = "cloud" | "zones" | "topology" | "networking" | "machines" | "review";

interface Navigation {
  readonly step: StepId;
  /** The folds that the user has opened or closed. */
  readonly folds: Readonly<Record<string, boolean>>;
}

export const useNavigation = create<Navigation>(() => ({ step: "cloud", folds: {} }));

export function showStep(step: StepId): void {
  useNavigation.setState({ step });
}

export function setFold(name: string, open: boolean): void {
  useNavigation.setState(({ folds }) => ({ folds: { ...folds, [name]: open } }));
}

/** The places in the Design that each step edits. The first match counts. */
const HOMES: readonly (readonly [StepId, string])[] = [
  ["zones", "zones controlPlane.count controlPlane.zones"],
  ["topology", "network.topology network.egress network.nat network.natHourlyPrice dns api access bastion"],
  ["networking", "network layout existing neighbours reserved subnets openstack.networkId"],
  ["machines", "controlPlane etcd nodes machines groups workload spotinst"],
  ["review", "imported deployed"],
];

export function isUnder(path: Path, places: string): boolean {
  return places.split(" ").some((place) => startsWith(path, pathOf(place)));
}

export function stepOf(path: Path): StepId {
  return HOMES.find(([, places]) => isUnder(path, places))?.[0] ?? (path.length > 0 ? "cloud" : "review");
}
