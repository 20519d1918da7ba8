import { type Data, withValueAt } from "../../base/data.ts";
import { nameOf, tidy } from "../../base/documents.ts";
import { memoised } from "../../base/memoised.ts";
import { CLOUDS } from "../../clouds/clouds.ts";
import type { Cluster } from "../../model/cluster.ts";
import { DEFAULT_TARGET, type Design } from "../../model/design.ts";
import { importOf } from "../../model/import-of.ts";
import type { Draft } from "../../model/plan.ts";
import { error, setField } from "../../model/problems.ts";
import { checkModel } from "./checks/checks.ts";
import { checkClass } from "./checks/cluster-class.ts";
import { capaCloud } from "./defaults.ts";
import { generateParts } from "./documents/generate.ts";
import { listParts } from "./documents/parts.ts";
import { mergeImport } from "./imported/merge.ts";
import type { View } from "./imported/view.ts";
import { viewOf } from "./imported/view-of.ts";
import { buildModel, capaTopology } from "./model/build-model.ts";

/** The documents of the workers outlast most edits. */
const tidied = memoised(tidy<Data>);

/** The Cluster API cluster that a Design describes, in either flavour. */
export function buildCapa(design: Design): Draft {
  const cloud = capaCloud(design);
  if (cloud !== "aws") {
    const { traits, kubernetesVersion, networking } = buildModel(design).cluster;
    const message = `Cluster API manifests are written for AWS only, and this design is on ${CLOUDS[cloud].label}.`;
    return {
      cluster: { ...capaTopology(design, cloud), traits, kubernetesVersion, networking },
      problems: [
        error("capa-needs-aws", ["target"], message, setField("Use kOps", ["target"], DEFAULT_TARGET)),
      ],
      documents: () => [],
    };
  }
  const running = design.network.ipv6 ? (design.deployed ?? importOf(design)?.answers) : undefined;
  const model = buildModel(design, running && buildModel({ ...design, ...running }).cluster);
  const imported = importOf(design);
  const view = imported && viewOf(imported.documents);
  const write = (cluster: Cluster): ReturnType<View["write"]> => {
    const allocated = { ...model, cluster };
    return imported && view
      ? view.write(withFields(mergeImport(imported, allocated), design))
      : { documents: withFields(listParts(generateParts(allocated)).map(tidied), design), unwritten: [] };
  };
  return {
    cluster: model.cluster,
    problems: [
      ...checkModel(model),
      ...(view?.isFromClass ? checkClass(design, view, write(model.cluster).unwritten) : []),
    ],
    documents: (cluster) => write(cluster).documents,
  };
}

function withFields(documents: readonly Data[], { capa }: Design): Data[] {
  return documents.map((document) =>
    capa.fields
      .filter(({ kind, name }) => kind === document.kind && name === nameOf(document))
      .reduce((edited, { path, value }) => withValueAt(edited, path, value ?? undefined) as Data, document),
  );
}
