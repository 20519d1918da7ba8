import { useDeferredValue, useEffect, useMemo, useState } from "react";
import type { KopsRelease } from "../../core/design/schema/answers.ts";
import { type NamedInput, type Reading, readInputs } from "../../core/import/read-input.ts";
import type { Result } from "../../core/problem.ts";
import { loadFiles } from "./files.ts";

/** What has been pasted and dropped, and what it is read as. Nothing here touches the open design. */
export interface Inputs {
  readonly text: string;
  readonly files: readonly NamedInput[];
  readonly reading: Result<Reading>;
  setText(text: string): void;
  addFiles(files: Iterable<File>): void;
  removeFile(file: NamedInput): void;
  clear(): void;
}

interface Start {
  readonly text?: string;
  readonly files?: readonly File[];
  readonly release?: KopsRelease;
}

export function useInputs({ text: firstText = "", files: dropped, release }: Start = {}): Inputs {
  const [text, setText] = useState(firstText);
  const [files, setFiles] = useState<readonly NamedInput[]>([]);
  const settled = useDeferredValue(text);
  const reading = useMemo(() => {
    const inputs = settled.trim() === "" ? files : [...files, { input: settled }];
    return inputs.length > 0 ? readInputs(inputs, { release }) : { problems: [] };
  }, [settled, files, release]);

  function addFiles(chosen: Iterable<File>): void {
    loadFiles(chosen).then((loaded) =>
      setFiles((held) => [
        ...held.filter(({ name }) => !loaded.some((file) => file.name === name)),
        ...loaded,
      ]),
    );
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: addFiles uses nothing that changes
  useEffect(() => void (dropped && addFiles(dropped)), [dropped]);

  return {
    text,
    files,
    reading,
    setText,
    addFiles,
    removeFile: (file) => setFiles(files.filter((other) => other !== file)),
    clear() {
      setText("");
      setFiles([]);
    },
  };
}
