import { http } from "@/api/client";
import { buildPath } from "@/app/community";

/** The community that every server starts with. */
export const FIRST_COMMUNITY = "voxels";

/** Creates a build and returns its address. */
export async function startBuild(slug: string, name: string): Promise<string> {
  const { data } = await http.POST("/api/communities/{slug}/builds/", { params: { path: { slug } }, body: { name } });
  return buildPath(data!);
}

export async function startFirstBuild(): Promise<string> {
  return `${await startBuild(FIRST_COMMUNITY, "My first build")}?tutorial`;
}
