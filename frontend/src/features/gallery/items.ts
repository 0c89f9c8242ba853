import type { Schemas } from "@/api/client";

export type Item = Schemas["Item"];

export const itemPath = (key: string) => `/gallery/${key}`;

export const thumbnailUrl = ({ key, version }: Item) => `/api/gallery/${key}/thumbnail/?version=${version}`;
