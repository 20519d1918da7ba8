/** Text that a page, YAML, HCL, a shell, Markdown or a spreadsheet would act on. It is lower case, as names become. */
export const AWKWARD_LINE = `=1+1 <img src=x><b>&amp;]]> "a" 'b' \${c} $\${d} %{e} $(echo f) \`g\` \\n\\ # h: [i] $& *j`;
export const AWKWARD_LINES = `${AWKWARD_LINE}\n---\n  k: l\r\n\tm\u2028n\u0085o`;

/** Text that YAML 1.1 or 1.2 reads as something else unless it is quoted. */
export const LOOK_ALIKES = [
  ..."on y No true 007 0o7 0x1f 0b1 1e3 1_000 1. .5 +1 .inf .NaN 1:20 2001-01-01 null ~ = << - ? --- ...".split(
    " ",
  ),
  ..."*a &a !a %a @a | > {a} [a] #a".split(" "),
  "2001-01-01 10:00:00",
  "a: b",
  "a #b",
  " a ",
  "a\n",
  "\n a",
  "\ufeffa",
  "a\u007fb",
];
