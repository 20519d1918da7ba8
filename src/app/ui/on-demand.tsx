import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { Button } from "./Button.tsx";
import { Note } from "./Note.tsx";

export type OnDemand<Props> = ComponentType<Props> & { preload(): void };

/**
 * A component whose code is fetched when it is first shown. Unlike `React.lazy` it forgets a failed
 * fetch, so that it can be tried again.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): OnDemand<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const fetchCode = async (): Promise<void> => {
    Loaded = (await load()).default;
  };

  function Loader(props: Props): ReactNode {
    const [status, setStatus] = useState<"loading" | "loaded" | "failed">(Loaded ? "loaded" : "loading");
    const [attempts, setAttempts] = useState(0);
    useEffect(() => {
      if (status !== "loading") return;
      fetchCode().then(
        () => setStatus("loaded"),
        () => setStatus("failed"),
      );
    }, [status]);

    function retry(): void {
      // Some browsers remember a failed import until the page is loaded again.
      if (attempts > 0) location.reload();
      setAttempts(attempts + 1);
      setStatus("loading");
    }

    if (Loaded) return <Loaded {...props} />;
    if (status === "loading") return <div aria-busy="true" />;
    return (
      <div role="alert" className="padded load-failure">
        <Note
          tone="error"
          action={
            <Button small onClick={retry}>
              {attempts > 0 ? "Reload the page" : "Try again"}
            </Button>
          }
        >
          This part of the page could not be loaded. Your design is safe.
        </Note>
      </div>
    );
  }

  return Object.assign(Loader, { preload: () => void fetchCode().catch(() => undefined) });
}
