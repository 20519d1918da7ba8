import { error, type Problem } from "../problem.ts";

// A reader for the part of the shell's language that pasted commands use. Nothing is ever run.

export interface Word {
  readonly text: string;
  readonly line: number;
  /** Why the text is not what a shell would have made of it. It matters only if the word is used. */
  readonly fault?: Problem;
}

export type Variables = ReadonlyMap<string, Word>;

/** Far above any real value. It stops variables that are defined by each other from filling the memory. */
const LONGEST_WORD = 100_000;

const PROMPT = /[ \t]*(?:[\w.@:~/()[\]-]*[$%❯]|PS [^>\n]*>|>)[ \t]+/y;
const BLANKS = /[^\S\n]+/y;
/** A backslash or PowerShell's backtick, even with blanks or a comment after it, and a second prompt. */
const CONTINUATION = /(?:\\|(?<=\s)`)(?:[^\S\n]+#.*|[^\S\n]*)(?:\n(?:[ \t]*> )?|$)/y;
/** A line that starts with a flag goes on with the command, although its backslash was lost. */
const FLAG_ON_NEXT_LINE = /\s*(?=(?:--|[–—])[a-z])/y;
const SEPARATOR = /\n|[;&|]+/y;
const REDIRECTION = /(?:\d|&)?(?:>>?|<(?![^<>\n]+>))(?:&\d|[ \t]*[^\s;&|]+)/y;
const VARIABLE = /\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)(?::?[-=]([^}\n]*))?\})/y;
const SUBSTITUTION = /\$\((?:[^()]|\([^()]*\))*\)?|`[^`\n]*`?|\$\{[^}\n]*\}?/y;
const PLACEHOLDER = /\{\{[^{}\n]*\}\}|<[^<>\n]+>/y;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const CLOSING_QUOTES: Readonly<Record<string, string>> = {
  "'": "'",
  '"': '"',
  "‘": "’‘'",
  "’": "’‘'",
  "“": '”“"',
  "”": '”“"',
  "„": '”“"',
};

export function splitAssignment(word: Word): [name: string, value: Word] | undefined {
  const name = ASSIGNMENT.exec(word.text)?.[0];
  return name ? [name.slice(0, -1), { ...word, text: word.text.slice(name.length) }] : undefined;
}

export class ShellReader {
  private at = 0;
  private line = 1;
  private text = "";
  private fault?: Problem;

  constructor(private readonly source: string) {}

  /** The words of the next command, with these variables expanded. Undefined at the end. */
  nextCommand(variables: Variables): Word[] | undefined {
    if (this.at >= this.source.length) return undefined;
    const words: Word[] = [];
    this.take(PROMPT);
    while (this.at < this.source.length) {
      if (this.take(BLANKS) || this.take(CONTINUATION) || this.take(/#.*|```.*/y) || this.take(REDIRECTION))
        continue;
      const separator = this.take(SEPARATOR)?.[0];
      if (!separator) words.push(...this.readWords(variables));
      else if (separator !== "\n" || words.length === 0 || !this.take(FLAG_ON_NEXT_LINE)) break;
    }
    return words;
  }

  private take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source) ?? undefined;
    if (match) {
      this.at = pattern.lastIndex;
      this.line += match[0].split("\n").length - 1;
    }
    return match;
  }

  private report(code: string, message: string, line = this.line): void {
    this.fault ??= { ...error(code, [], message), line };
  }

  /** One word, or several where a variable outside quotes holds blanks. */
  private readWords(variables: Variables): Word[] {
    const { line } = this;
    const words: Word[] = [];
    let quoted = false;
    const finish = (): void => {
      if (this.text || quoted || this.fault) words.push({ text: this.text, line, fault: this.fault });
      this.text = "";
      this.fault = undefined;
    };
    // Blogs turn two hyphens into a dash.
    if (this.take(/(?:-?[–—]|[–—]-)(?=[a-z])/y)) this.text = "--";
    while (this.at < this.source.length && !/[\s;&|]/.test(this.source.charAt(this.at))) {
      const closing = CLOSING_QUOTES[this.source.charAt(this.at)];
      if (closing) {
        quoted = true;
        this.readQuoted(closing, variables);
      } else if (this.take(CONTINUATION)) {
        if (this.source.startsWith("--", this.at)) break;
      } else if (this.source.charAt(this.at) === ">" && (this.text || this.fault)) break;
      else {
        const value = this.readExpansion(variables);
        const [first = "", ...more] =
          value === undefined
            ? [this.readPlain()]
            : ASSIGNMENT.test(this.text)
              ? [value]
              : value.split(/\s+/);
        this.text += first;
        for (const piece of more) {
          finish();
          this.text = piece;
        }
      }
    }
    finish();
    return words;
  }

  private readPlain(): string {
    const placeholder = this.take(PLACEHOLDER)?.[0];
    if (!placeholder) return this.take(/\\?(.)/sy)?.[1] ?? "";
    this.report("placeholder-left", `${placeholder} is a placeholder. Put the real value in its place.`);
    return "";
  }

  private readQuoted(closing: string, variables: Variables): void {
    const { line } = this;
    const expands = closing.includes('"');
    this.at++;
    while (this.at < this.source.length) {
      if (closing.includes(this.source.charAt(this.at))) {
        this.at++;
        return;
      }
      const escaped = expands ? this.take(/\\(?:([$`"\\])|\n)/y) : undefined;
      const value = escaped ? (escaped[1] ?? "") : expands ? this.readExpansion(variables) : undefined;
      this.text += value ?? this.take(/./sy)?.[0];
    }
    this.report("quote-unclosed", "A quote opens here and never closes. The command may be cut off.", line);
  }

  /** The value of the variable that starts here, if one does. */
  private readExpansion(variables: Variables): string | undefined {
    const variable = this.take(VARIABLE);
    if (!variable) {
      const substitution = this.take(SUBSTITUTION)?.[0];
      const message = `${substitution} has to be worked out by a shell, and nothing here is run. Put its result in its place.`;
      if (substitution) this.report("command-substitution", message);
      return substitution && "";
    }
    const [, bare, braced = bare ?? "", fallback] = variable;
    const value = variables.get(braced);
    this.fault ??= value?.fault;
    if (!value && fallback === undefined) {
      this.report(
        "variable-unset",
        `$${braced} is not set. Add a line export ${braced}=… above the command.`,
      );
    }
    const text = value?.text || fallback || "";
    if (this.text.length + text.length <= LONGEST_WORD) return text;
    this.report("variable-too-long", `$${braced} makes a value of more than 100,000 characters.`);
    return "";
  }
}
