import { type ReactNode, useEffect, useRef } from "react";
import { toggleTheme } from "../store/theme.ts";
import { IconButton } from "../ui/Button.tsx";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import "./learn.css";

interface PageProps {
  title: string;
  /** For the tab and the history, where the heading alone would not say enough. */
  documentTitle?: string;
  /** Above the heading. */
  kicker?: ReactNode;
  /** As wide as a printed page, so that the maps are laid out for it. */
  paper?: boolean;
  children: ReactNode;
}

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    const before = document.title;
    document.title = `${title} · Cluster Designer`;
    return () => {
      document.title = before;
    };
  }, [title]);
}

export function ThemeButton({ small }: { small?: boolean }): ReactNode {
  return (
    <IconButton small={small} label="Switch between light and dark" icon="theme" onClick={toggleTheme} />
  );
}

/** The frame of every Learn page. Each route mounts its own, and starts at the heading as a loaded page would. */
export function Page({ title, documentTitle = title, kicker, paper, children }: PageProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useDocumentTitle(documentTitle);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div className={classes("learn", paper && "paper")}>
      <header className="learn-bar screen-only">
        <a className="learn-brand" href="#/learn">
          <img src="./icon.svg" alt="" width={22} height={22} />
          Learn
        </a>
        <a className="button quiet push" href="#/">
          <Icon shape="left" />
          Back to the designer
        </a>
        <ThemeButton />
      </header>
      <main className="learn-page">
        <div className="stack tight">
          {kicker && <div className="kicker">{kicker}</div>}
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
        </div>
        {children}
      </main>
    </div>
  );
}
