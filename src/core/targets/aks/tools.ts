import { networkRows } from "../../clouds/azure/network.ts";
import type { TargetTools } from "../../model/target-tools.ts";
import { AKS_CHANGE_RULES } from "./change-rules.ts";
import { describeAks } from "./description.ts";
import { exportAksScript } from "./outputs/script.ts";
import { exportAksTerraform } from "./outputs/terraform.ts";
import { descriptionReader } from "./reading/described.ts";
import { azCommand } from "./reading/script.ts";
import { terraformReader } from "./reading/terraform.ts";
import { aksWays } from "./ways.ts";

export const aksTools: TargetTools = {
  ways: aksWays,
  commandReader: azCommand,
  terraformReader,
  descriptionReader,
  writers: { terraform: exportAksTerraform, command: exportAksScript },
  changeRules: AKS_CHANGE_RULES,
  subnetsIn: () => [],
  networkNames: (facts) => networkRows(describeAks(facts).network),
  resourceNames(facts) {
    const { name, group, groupExists, network, pools } = describeAks(facts);
    return [
      { kind: "Resource group", name: group, existing: groupExists, note: network.region },
      { kind: "Managed identity", name: `${name}-identity`, note: "Network Contributor on the network" },
      { kind: "AKS cluster", name, note: facts.cluster.networking.provider },
      ...pools.map(({ name, system, machineType, subnet }) => ({
        kind: system ? "System pool" : "User pool",
        name,
        note: machineType,
        subnet,
      })),
    ];
  },
};
