import { error, info, type Problem, type Result, warning } from "../problem.ts";
import { tooLarge } from "../text/input.ts";
import { listOf } from "../words.ts";
import { ShellReader, splitAssignment, type Variables, type Word } from "./shell.ts";

/** One call of `kops create cluster`. */
interface Invocation {
  /** Everything after `kops`, bar the words `create cluster`. */
  readonly words: readonly Word[];
  readonly environment: Variables;
}

/** A thousand times a long command. */
const LONGEST_SCRIPT = 1_000_000;

/** Words that only lead up to assignments or to the real command. */
const LEAD_INS = new Set(
  "export declare readonly local env sudo time exec command nohup if then else do ! {".split(" "),
);
/** Words that close a block, and are no command to tell the reader about. */
const BLOCK_ENDS = new Set(["fi", "done", "}"]);

/** Finds the command among the lines around it. */
export function findInvocation(text: string): Result<Invocation> {
  if (text.length > LONGEST_SCRIPT) return tooLarge(LONGEST_SCRIPT);
  const reader = new ShellReader(text.replace(/\r\n?/g, "\n"));
  const variables = new Map<string, Word>();
  const problems: Problem[] = [];
  const skipped: Word[] = [];
  let value: Invocation | undefined;
  for (let words = reader.nextCommand(variables); words; words = reader.nextCommand(variables)) {
    const start = words.findIndex((word) => !LEAD_INS.has(word.text) && !splitAssignment(word));
    const assigned = words.slice(0, start < 0 ? undefined : start).flatMap((word) => {
      const assignment = splitAssignment(word);
      return assignment ? [assignment] : [];
    });
    const program = words[start];
    const rest = program && createClusterWords(program, words.slice(start + 1));
    if (!program || words[0]?.text === "export") {
      for (const [name, word] of assigned) variables.set(name, word);
      problems.push(...assigned.flatMap(([, { fault }]) => (fault?.code === "quote-unclosed" ? fault : [])));
    } else if (!rest) {
      if (!BLOCK_ENDS.has(program.text)) skipped.push(program);
    } else if (!value) value = { words: rest, environment: new Map([...variables, ...assigned]) };
    else {
      const message = "This is a second kops create cluster. Only the first one was read.";
      problems.push({ ...warning("command-skipped", [], message), line: program.line });
    }
  }
  if (!value)
    return {
      problems: [...problems, error("command-missing", [], "This text has no kops create cluster command.")],
    };
  return { value, problems: [...problems, ...skippedCommands(skipped)] };
}

function createClusterWords(program: Word, rest: readonly Word[]): Word[] | undefined {
  if (!/(^|[/\\])kops[\w.-]*$/.test(program.text)) return undefined;
  const create = rest.findIndex(({ text }) => text === "create");
  const cluster = rest.findIndex(({ text }, index) => index > create && text === "cluster");
  return create < 0 || cluster < 0
    ? undefined
    : rest.filter((_, index) => index !== create && index !== cluster);
}

function skippedCommands(programs: readonly Word[]): Problem[] {
  const [first] = programs;
  if (!first) return [];
  const named = programs.slice(0, 5).map(({ text, line }) => `${text.slice(0, 40)} on line ${line}`);
  const more = programs.length > named.length ? [`${programs.length - named.length} more`] : [];
  const message = `Only kops create cluster was read. We left out ${listOf([...named, ...more])}.`;
  return [{ ...info("command-skipped", [], message), line: first.line }];
}
