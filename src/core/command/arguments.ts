import type { KopsRelease } from "../design/schema/answers.ts";
import { error, type Problem } from "../problem.ts";
import { FLAGS, type Flag, findFlag, nameIn } from "./flags.ts";
import { splitList } from "./lists.ts";
import type { Word } from "./shell.ts";

/** A flag with all that was said for it: every item of a list, or else the last value. */
export interface Given {
  readonly flag: Flag;
  readonly values: string[];
  readonly line: number;
}

interface Arguments {
  /** By the flag's name in 1.36. */
  readonly given: Map<string, Given>;
  readonly positional: readonly Word[];
  readonly problems: readonly Problem[];
}

export function parseArguments(words: readonly Word[], release: KopsRelease): Arguments {
  const given = new Map<string, Given>();
  const positional: Word[] = [];
  const problems: Problem[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as Word;
    const { line } = word;
    const [, long, afterEquals, short, attached] =
      /^--([^=]+)(?:=(.*))?$|^-([^-])(?:=?(.+))?$/s.exec(word.text) ?? [];
    const name = long ?? short;
    if (name === undefined) {
      if (word.fault) problems.push(word.fault);
      else if (word.text !== "--") positional.push(word);
      continue;
    }
    const flag = findFlag(name);
    const inline = afterEquals ?? attached;
    const next = words[index + 1];
    // What follows an unknown flag is more likely its value than the cluster's name.
    const takesNext = inline === undefined && (flag ? flag.kind !== "switch" : !next?.text.startsWith("-"));
    const valueWord = takesNext && !next?.text.startsWith("--") ? next : undefined;
    if (valueWord) index++;
    const value = takesNext ? valueWord?.text : (inline ?? "true");
    const fault = word.fault ?? valueWord?.fault;
    if (!flag) problems.push({ ...unknownFlag(word.text.split("=")[0] ?? "", release), line });
    else if (fault) problems.push(faultOfFlag(flag, fault));
    else if (value === undefined) {
      problems.push({ ...error("flag-value", flag.path ?? [], `--${flag.name} needs a value.`), line });
    } else {
      const isList = flag.kind === "list" && !(flag.wasSingle && release === "1.24");
      const values = (isList && given.get(flag.name)?.values) || [];
      for (const item of isList ? splitList(value) : [value]) values.push(item);
      given.set(flag.name, { flag, values, line });
      problems.push(...notInRelease(flag, name, release).map((problem) => ({ ...problem, line })));
    }
  }
  return { given, positional, problems };
}

/** A value that only a shell could work out, as in `--out=$PWD`, does no harm where we would not use it. */
function faultOfFlag({ path = [], unused }: Flag, fault: Problem): Problem {
  const harmless = unused && fault.code !== "quote-unclosed";
  return { ...fault, path, severity: harmless ? "warning" : fault.severity };
}

function unknownFlag(written: string, release: KopsRelease): Problem {
  const name = written.replace(/^-+/, "");
  const near = FLAGS.map((flag) => nameIn(flag, release)).find((known) => isOneSlipApart(name, known));
  const hint = near ? ` Did you mean --${near}?` : "";
  return error("flag-unknown", [], `kops create cluster has no flag ${written}.${hint}`);
}

/** One character added, lost or changed, or two swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const rests = (inA: number, inB: number): boolean => a.slice(same + inA) === b.slice(same + inB);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same] && rests(2, 2);
  return b.length > 3 && (rests(0, 1) || rests(1, 0) || rests(1, 1) || swapped);
}

/** kOps refuses the line. The manifest can still say what such a flag asks for, so it is read all the same. */
function notInRelease(flag: Flag, written: string, release: KopsRelease): Problem[] {
  if (release !== "1.24" || !(flag.newer || (flag.oldName && written !== flag.oldName))) return [];
  const instead = flag.oldName
    ? `it is --${flag.oldName} there`
    : "its answer went into the manifest all the same";
  return [error("flag-not-in-release", flag.path ?? [], `kOps 1.24 has no --${written}; ${instead}.`)];
}
