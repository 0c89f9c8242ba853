import { BuildList } from "./BuildList";

export default function MyBuildsPage() {
  return <BuildList />;
}
