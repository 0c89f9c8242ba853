import { Studio } from "./Studio";

export default function StudioPage({ buildId }: { buildId: number }) {
  return <Studio buildId={buildId} />;
}
