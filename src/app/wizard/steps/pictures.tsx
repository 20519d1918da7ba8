import type { ReactNode } from "react";

const CLOUD = "M-8 5h16a4.5 4.5 0 0 0 .5-9A6.5 6.5 0 0 0-4-5.5 5.3 5.3 0 0 0-8 5z";

function Picture({ size, children }: { size: string; children: ReactNode }): ReactNode {
  return (
    <svg className="picture" viewBox={`0 0 ${size}`} aria-hidden="true">
      {children}
    </svg>
  );
}

function Machines({ y }: { y: number }): ReactNode {
  return [38, 68, 98].map((x) => (
    <rect key={x} className="machine" x={x} y={y} width="14" height="10" rx="2" />
  ));
}

export const PUBLIC_TOPOLOGY = (
  <Picture size="150 76">
    <path d={CLOUD} transform="translate(75 11)" />
    <rect className="open" x="20" y="38" width="110" height="36" rx="4" />
    <path className="traffic" d="M75 16v35M45 51V28h60v23" />
    <Machines y={51} />
  </Picture>
);

export const PRIVATE_TOPOLOGY = (
  <Picture size="150 76">
    <path d={CLOUD} transform="translate(75 11)" />
    <rect className="open" x="20" y="23" width="110" height="18" rx="4" />
    <rect className="closed" x="20" y="45" width="110" height="29" rx="4" />
    <path className="traffic" d="M75 16v10M75 38v20M45 58v-6h60v6" />
    <rect className="gateway" x="61" y="26" width="28" height="12" rx="6" />
    <text x="75" y="35">
      NAT
    </text>
    <Machines y={58} />
  </Picture>
);

/** Two nodes on a network, with their pods. `children` shows how the pods reach each other. */
function podPicture(children: ReactNode, podClass = "pod"): ReactNode {
  return (
    <Picture size="64 36">
      <path className="wire" d="M2 33h60" />
      {children}
      {[2, 42].map((x) => (
        <g key={x} transform={`translate(${x} 3)`}>
          <rect className="closed" width="20" height="16" rx="2" />
          <path className={podClass} d="M3 3h6v4H3zM11 3h6v4h-6zM3 9h6v4H3z" />
        </g>
      ))}
    </Picture>
  );
}

const UPLINKS = <path d="M12 19v14M52 19v14" />;

export const POD_PICTURES = {
  overlay: podPicture(
    <>
      {UPLINKS}
      <path className="traffic" d="M22 9h20M22 14h20" />
    </>,
  ),
  routes: podPicture(
    <>
      <path className="traffic" d="M12 19v7h40v-7" />
      <path d="M32 26v7" />
      <rect className="gateway" x="25" y="22" width="14" height="8" rx="4" />
    </>,
  ),
  subnets: podPicture(
    <path className="traffic" d="M7 19v14M12 19v14M17 19v14M47 19v14M52 19v14M57 19v14M7 33h50" />,
  ),
  own: podPicture(UPLINKS, "open"),
};
