import { buildCapa } from "../capa/build.ts";
import { CAPA_CHECKS } from "../capa/checks/checks.ts";
import { capaResources } from "../capa/resources.ts";
import type { Target } from "./target.ts";

export const capaTarget: Target = {
  id: "capa",
  label: "Cluster API (kubeadm)",
  ownSplitter: () => "capa",
  build: buildCapa,
  resources: capaResources,
  checks: CAPA_CHECKS,
};

export const eksTarget: Target = { ...capaTarget, id: "eks", label: "Cluster API (EKS)" };
