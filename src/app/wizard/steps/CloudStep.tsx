import type { ReactNode } from "react";
import { CLOUDS } from "../../../core/clouds/clouds.ts";
import { KOPS_RELEASES } from "../../../core/design/schema/answers.ts";
import { useDesigner } from "../../store/designer.ts";
import { onDemand } from "../../ui/on-demand.tsx";
import { Choices } from "../fields/Choices.tsx";
import { useAnswer } from "../fields/place.ts";
import { TEXT, TypedField } from "../fields/TypedField.tsx";
import { MoreOptions } from "../MoreOptions.tsx";

const CloudOptions = onDemand(() => import("./CloudOptions.tsx"));
const CloudAccount = onDemand(() => import("./CloudAccount.tsx"));

const CLOUD_OPTIONS = Object.values(CLOUDS).map(({ id, label }) => ({ value: id, label }));
const RELEASE_OPTIONS = KOPS_RELEASES.map((value) => ({ value, label: `kOps ${value}` }));

export function CloudStep(): ReactNode {
  const cloud = useDesigner(({ plan }) => plan.cluster.cloud);
  const target = useDesigner(({ design }) => design.target);
  const release = useAnswer("kops.release");

  return (
    <>
      <Choices at="cloud" label="Cloud" look="tiles" options={CLOUD_OPTIONS} chosen={cloud} />
      <Choices
        at="target"
        label="Created by"
        look="tiles"
        chosen={target}
        options={[
          { value: "kops", label: "kOps", hint: "One command" },
          { value: "capa", label: "Cluster API", hint: "With kubeadm" },
          { value: "eks", label: "EKS", hint: "By Cluster API" },
        ]}
      />
      <Choices at="kops.release" label="Release" look="tiles" options={RELEASE_OPTIONS} chosen={release} />
      <TypedField
        notation={TEXT}
        at="name"
        label="Cluster name"
        hint="It goes into every resource's name, and cannot change later."
      />
      <TypedField
        notation={TEXT}
        at="kops.stateStore"
        label="State store"
        term="state store"
        hint="A bucket of yours, where kOps keeps this cluster's spec."
      />
      {cloud !== "aws" && <CloudAccount />}
      <MoreOptions step="cloud" about="Kubernetes version, fields set by hand" Content={CloudOptions} />
    </>
  );
}
