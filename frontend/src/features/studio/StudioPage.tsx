import { BuildTools } from "@/features/builds/BuildTools";

import { Studio } from "./Studio";

export default function StudioPage({ buildId }: { buildId: number }) {
  return <Studio buildId={buildId} tools={({ dialogue }) => <BuildTools dialogue={dialogue} />} />;
}
