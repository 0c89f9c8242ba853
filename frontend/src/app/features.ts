import type { Feature, NavItem } from "./feature";

export const features = Object.values(
  import.meta.glob<Feature>("../features/*/feature.ts", { eager: true, import: "default" }),
);

export const worlds = Object.fromEntries(features.flatMap((feature) => Object.entries(feature.worlds ?? {})));

export function buildNoun(of?: { world: string }): string {
  return (of && worlds[of.world]?.noun) ?? "build";
}

export function linksFor<Subject>(subject: Subject, of: (feature: Feature) => NavItem<Subject>[] | undefined) {
  return features
    .flatMap((feature) => of(feature) ?? [])
    .filter((link) => link.when?.(subject) ?? true)
    .sort((a, b) => a.order - b.order)
    .map(({ label, to }) => ({ to, label: typeof label === "string" ? label : label(subject) }));
}
