import { Link } from "react-router";

/** A username that leads to its profile. Null is an account that has been deleted. */
export function PersonLink({ name }: { name: string | null }) {
  return name ? <Link to={`/u/${encodeURIComponent(name)}`}>{name}</Link> : <>someone who has left</>;
}
