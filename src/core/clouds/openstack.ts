import type { Cloud } from "./cloud.ts";

export const openstack: Cloud = {
  id: "openstack",
  label: "OpenStack",
  networkNoun: "network",
  regions: [],
  regionOf: () => undefined,
  subnetScope: "zone",
  subnetSize: { largest: 0, smallest: 30, verified: false },
  reservedAddresses: [
    { offset: 0, purpose: "network address" },
    { offset: 1, purpose: "gateway" },
    { offset: -1, purpose: "broadcast address" },
  ],
};
