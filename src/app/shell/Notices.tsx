import type { ReactNode } from "react";
import { dismiss, type Notice, useNotices } from "../store/notices.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Note } from "../ui/Note.tsx";

export function Notices(): ReactNode {
  const { notices } = useNotices();
  return (
    <section className="notices" aria-label="Notices" aria-live="polite">
      {notices.map((notice) => (
        <div key={notice.text} className={`notice tone-${notice.tone}`}>
          <Note tone={notice.tone} action={<NoticeAction notice={notice} />}>
            {notice.text}
          </Note>
          <IconButton small label="Dismiss" icon="close" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </section>
  );
}

function NoticeAction({ notice }: { notice: Notice }): ReactNode {
  function act(): void {
    dismiss(notice);
    notice.action?.run();
  }
  return (
    notice.action && (
      <Button small onClick={act}>
        {notice.action.label}
      </Button>
    )
  );
}
