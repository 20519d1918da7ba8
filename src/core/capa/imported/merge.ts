import { type Data, sameData, valueAt, withValueAt } from "../../data.ts";
import { threeWay } from "../../merge/three-way.ts";
import { listAt, tidy } from "../../spec/documents.ts";
import { generateParts } from "../documents/generate.ts";
import { isV1beta1, keyWorkers, locateParts } from "../documents/locate.ts";
import { listedSubnets } from "../documents/network.ts";
import { CLUSTER_PARTS, networkOwner } from "../documents/parts.ts";
import type { Model } from "../model/model.ts";
import { carry } from "./dialect.ts";
import { mergeWorkers, shapesOf } from "./merge-workers.ts";

const SUBNETS = ["spec", "network", "subnets"];
const SHARED_LISTS = [
  ["spec", "addons"],
  ["spec", "vpcCni", "env"],
];

/** Carries what has changed between two models onto the imported documents. The rest keeps its identity. */
export function mergeImport(documents: readonly Data[], before: Model, after: Model): Data[] {
  const theirs = locateParts(documents);
  const imported = keyWorkers(theirs.workers, before.cluster.name);
  const shapeOf = shapesOf(imported);
  const [base, ours] = [generateParts(before, shapeOf), generateParts(after, shapeOf)];
  const revision = mergeWorkers(base.workers, ours.workers, imported);
  for (const part of CLUSTER_PARTS) {
    const document = theirs[part];
    if (!document) continue;
    const [was, now] = [base, ours].map((parts) => comparable(parts[part]));
    const merged = carry(was, now, document);
    revision.replaced.set(
      document,
      document === networkOwner(theirs) ? withSubnets(merged, before, after) : merged,
    );
  }
  const last = documents.findLast((document) => revision.replaced.has(document));
  return documents.flatMap((document) => [
    ...(revision.replaced.has(document)
      ? [revision.replaced.get(document) ?? []].flat()
      : [followCluster(document, before.cluster.name, after.cluster.name)]),
    ...(document === last ? revision.added : []),
  ]);
}

/** Without the subnets, and with empty lists where the import may have items of its own to keep. */
function comparable(document: Data | undefined): Data {
  const lists = document?.kind === "AWSManagedControlPlane" ? SHARED_LISTS : [];
  const bare = withValueAt(document, SUBNETS, undefined);
  return lists.reduce((rest, path) => withValueAt(rest, path, listAt(rest, ...path)), bare) as Data;
}

/** Such as a MachineHealthCheck, which names the cluster although the design does not model it. */
function followCluster(document: Data, from: string, to: string): Data {
  const path = ["spec", "clusterName"];
  return valueAt(document, path) === from ? (withValueAt(document, path, to) as Data) : document;
}

/** Items are paired by key, because an old manifest gives them no id and a rename changes it. */
function withSubnets(owner: Data, before: Model, after: Model): Data {
  const [base, ours] = [listedSubnets(before), listedSubnets(after)];
  const keys = before.design.capa.listedSubnets;
  const items = listAt(owner, ...SUBNETS);
  const kept = new Set(after.cluster.subnets.map(({ key }) => key));
  const known = new Set(keys);
  // In the old version, `id` is AWS's and not a name.
  const namesSubnets = !isV1beta1(owner);
  const written = (item: Data | undefined): Data | undefined =>
    tidy(item && !namesSubnets && !String(item.id).startsWith("subnet-") ? { ...item, id: undefined } : item);
  const merged = [
    ...items.flatMap((item, index) => {
      const key = keys[index] ?? "";
      if (after.leavesSubnets || !kept.has(key)) return [];
      return [ours.has(key) ? threeWay(written(base.get(key)), written(ours.get(key)), item) : item];
    }),
    ...[...ours].flatMap(([key, item]) => (known.has(key) ? [] : [written(item)])),
  ];
  return sameData(merged, items)
    ? owner
    : (withValueAt(owner, SUBNETS, merged.length ? merged : undefined) as Data);
}
