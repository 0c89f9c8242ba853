import { Box } from "lucide-react";

import type { Schemas } from "@/api/client";

export default function Cover({ build: { id, version } }: { build: Schemas["Build"] }) {
  return version ? <img src={`/api/builds/${id}/thumbnail/?version=${version}`} alt="" loading="lazy" /> : <Box />;
}
