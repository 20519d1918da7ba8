import { type ReactNode, useMemo } from "react";
import { ipv6Scene } from "../../core/map/ipv6-scene.ts";
import { selectSubnet, useDesigner } from "../store/designer.ts";
import { useMap } from "./map-state.ts";
import { SceneMap } from "./SceneMap.tsx";

export default function Ipv6Map(): ReactNode {
  const plan = useDesigner(({ shownPlan }) => shownPlan);
  const selection = useDesigner((state) => state.selection);
  const zoom = useMap((state) => state.zoom);
  // The table below says which subnets have no IPv6 range.
  const scene = useMemo(() => {
    const whole = ipv6Scene(plan);
    return { ...whole, unplaced: whole.unplaced.filter(({ subnet }) => subnet?.ipv6Cidr || !subnet?.cidr) };
  }, [plan]);
  return (
    <SceneMap
      scene={scene}
      label="IPv6 subnets to scale"
      zoom={zoom}
      selection={selection}
      onSelect={selectSubnet}
    />
  );
}
