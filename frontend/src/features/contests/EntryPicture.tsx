/** The submission that counts. Give `version` where that can still change. */
export function EntryPicture({ id, version }: { id: string; version?: number }) {
  return <img src={`/api/entries/${id}/picture/${version ? `?v=${version}` : ""}`} alt="" loading="lazy" />;
}
