import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const checkout = resolve(import.meta.dirname, "../..");
const scratch = mkdtempSync(join(tmpdir(), "cluster-designer-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// Without the checkout's npm settings and programs, which a user would not have.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);
env.PATH = env.PATH.split(":")
  .filter((folder) => !folder.includes("node_modules"))
  .join(":");

const shell = (command, cwd) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** Each `sh` or `ts` block of the README that is followed by a `text` block with what it prints. */
function readmeExamples(language) {
  const pattern = /```(sh|ts)\n((?:(?!```).)*)```\n\n```text\n((?:(?!```).)*)```/gs;
  const blocks = [...readFileSync(join(checkout, "README.md"), "utf8").matchAll(pattern)];
  const examples = blocks
    .filter((block) => block[1] === language)
    .map(([, , code, prints]) => ({ code, prints }));
  expect(examples).not.toEqual([]);
  return examples;
}

function tarball() {
  shell(`npm pack --pack-destination "${scratch}"`, checkout);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith(".tgz")),
  );
}

describe.each([
  ["tarball", tarball],
  ["git", () => `git+${pathToFileURL(checkout)}`],
])("installed from %s, outside the checkout", (name, source) => {
  const project = join(scratch, name);

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    shell(`npm install --engine-strict "${source()}"`, project);
  });

  test("it serves the page", async () => {
    const server = spawn(join(project, "node_modules/.bin/cluster-designer"), ["--port", "0"], {
      cwd: project,
      env,
    });
    try {
      const [address] = /http:\S+/.exec(String(await once(server.stdout, "data")));
      const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(address)).text());
      const response = await fetch(new URL(script, address));
      expect(response.headers.get("content-type")).toContain("text/javascript");
    } finally {
      server.kill();
    }
  });

  test("the README's commands print what it says", () => {
    for (const { code, prints } of readmeExamples("sh")) {
      expect(shell(`exec 2>&1\n${code}true`, project)).toBe(prints);
    }
  });

  test("the README's program type-checks and prints what it says", () => {
    const tsc = join(checkout, "node_modules/.bin/tsc");
    for (const { code, prints } of readmeExamples("ts")) {
      const typesAreReal =
        '// @ts-expect-error\nexport const wrong: import("cluster-designer").Design["zones"] = 1;';
      writeFileSync(join(project, "example.ts"), `${code}\n${typesAreReal}\n`);
      shell(`"${tsc}" --strict --module nodenext --target es2022 example.ts`, project);
      expect(shell("node example.js", project)).toBe(prints);
    }
  });
});
