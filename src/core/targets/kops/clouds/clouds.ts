import { memoised } from "../../../base/memoised.ts";
import type { CloudId } from "../../../model/schema/answers.ts";
import type { Release } from "../releases.ts";
import { aws } from "./aws.ts";
import { azure } from "./azure.ts";
import { digitalocean } from "./digitalocean.ts";
import { gce } from "./gce.ts";
import { hetzner } from "./hetzner.ts";
import { openstack } from "./openstack.ts";
import type { CloudProfile } from "./profile.ts";

const PROFILES = { aws, gce, azure, digitalocean, hetzner, openstack };

const profilesOf = memoised((release: Release) => memoised((make: typeof aws) => make(release)));

export function cloudProfile(cloud: CloudId, release: Release): CloudProfile {
  return profilesOf(release)(PROFILES[cloud]);
}
