#!/usr/bin/env node
import { buffer } from "node:stream/consumers";
import { run } from "./run.ts";

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (cause: NodeJS.ErrnoException) => {
  if (cause.code !== "EPIPE") throw cause;
});

process.exitCode = await run(process.argv.slice(2), {
  readStandardInput: () => buffer(process.stdin),
  print: (text) => process.stdout.write(text),
  complain: (text) => process.stderr.write(text),
});
