import { generateKeyPairSync, randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { listShared, readShared } from "../../support/shared.ts";
import { freePort, outputOf, runTool, scratchFolder, startServer } from "./tools.ts";

export type ApiServer = Awaited<ReturnType<typeof startApiServer>>;

/** A schema in a `k8s.io` group is accepted only with this annotation. */
const APPROVAL = '  annotations:\n    api-approved.kubernetes.io: "unapproved, test only"\n';

function schemas() {
  const read = (tool: string) =>
    listShared(tool, "crds")
      .filter((file) => file.endsWith(".yaml"))
      .map((file) => readShared(tool, "crds", file) ?? "");
  return [...read("capa"), ...read("kops").map((text) => text.replace("  annotations:\n", APPROVAL))].join(
    "\n---\n",
  );
}

/** etcd and kube-apiserver on loopback, with the CAPA and kOps schemas. No controller or webhook runs. */
export async function startApiServer() {
  const { path: cwd, remove } = scratchFolder();
  const stops: (() => unknown)[] = [remove];
  const stop = async () => {
    for (const each of stops.toReversed()) await each();
  };
  const [client, peer, port] = [await freePort(), await freePort(), await freePort()];
  const [clientUrl, peerUrl] = [client, peer].map((each) => `http://127.0.0.1:${each}`);
  const token = randomUUID();
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  writeFileSync(join(cwd, "accounts.key"), privateKey.export({ type: "pkcs1", format: "pem" }));
  writeFileSync(join(cwd, "tokens.csv"), `${token},tester,1,system:masters\n`);
  const connection = [
    `--server=https://127.0.0.1:${port}`,
    `--token=${token}`,
    "--certificate-authority=certs/apiserver.crt",
  ];

  try {
    const etcd = [
      "--data-dir=etcd",
      "--unsafe-no-fsync",
      `--listen-client-urls=${clientUrl}`,
      `--advertise-client-urls=${clientUrl}`,
      `--listen-peer-urls=${peerUrl}`,
      `--initial-advertise-peer-urls=${peerUrl}`,
      `--initial-cluster=default=${peerUrl}`,
    ];
    stops.push(await startServer("etcd", etcd, { cwd }, async () => (await fetch(`${clientUrl}/health`)).ok));
    const apiServer = [
      `--etcd-servers=${clientUrl}`,
      "--bind-address=127.0.0.1",
      "--advertise-address=127.0.0.1",
      "--endpoint-reconciler-type=none",
      `--secure-port=${port}`,
      "--cert-dir=certs",
      "--token-auth-file=tokens.csv",
      "--service-cluster-ip-range=10.96.0.0/24",
      "--service-account-key-file=accounts.key",
      "--service-account-signing-key-file=accounts.key",
      "--service-account-issuer=https://issuer.invalid",
    ];
    const isReady = async () =>
      (await runTool("kubectl", [...connection, "get", "--raw=/readyz"], { cwd })).ok;
    stops.push(await startServer("kube-apiserver", apiServer, { cwd, seconds: 240 }, isReady));
    // The schemas are too large for a client-side apply.
    await outputOf("kubectl", [...connection, "create", "-f", "-"], { cwd, input: schemas() });
    await outputOf(
      "kubectl",
      [...connection, "wait", "--for=condition=Established", "--timeout=180s", "crd", "--all"],
      { cwd },
    );
    await outputOf("kubectl", [...connection, "create", "namespace", "platform"], { cwd });
  } catch (failure) {
    await stop();
    throw failure;
  }

  const dryRun = (input: string) =>
    runTool("kubectl", [...connection, "create", "--dry-run=server", "--validate=strict", "-f", "-"], {
      cwd,
      input,
    });
  return { dryRun, stop };
}
