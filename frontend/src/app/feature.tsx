import type { ComponentType } from "react";
import type { RouteObject } from "react-router";

import type { Schemas } from "@/api/client";

import { LoggedIn } from "./LoggedIn";

export type User = NonNullable<Schemas["Session"]["user"]>;
export type Community = Schemas["Community"];

export interface NavItem<Subject> {
  label: string | ((subject: Subject) => string);
  to: string;
  /** Lower comes first. */
  order: number;
  when?: (subject: Subject) => boolean;
}

interface WorldKind {
  label: string;
  /** Describes a community that has no description of its own. */
  about: string;
  /** What people call a build in this world. */
  noun: string;
  /** The page on which a build in this world is edited. */
  Editor: ComponentType<{ buildId: number }>;
  /** A build's picture in lists. */
  Cover?: ComponentType<{ build: Schemas["Build"] }>;
  /** Draws a small world from its JSON, to show what a rule does. */
  Picture?: ComponentType<{ world: never; label: string; width: number; height: number }>;
  /** Whether a `Picture` says enough by itself to stand for a rule in the dictionary. */
  pictorial?: boolean;
}

/** What `features/NAME/feature.ts` exports by default. It is loaded with the shell, so it imports its pages lazily. */
export interface Feature {
  routes?: RouteObject[];
  /** Under `/c/:slug/`, below the community's tabs. */
  communityRoutes?: RouteObject[];
  siteLinks?: NavItem<User | null>[];
  accountLinks?: NavItem<User>[];
  communityLinks?: NavItem<Community>[];
  worlds?: Record<string, WorldKind>;
}

/** A lazily loaded page. Visitors are asked to log in first unless it is `open`. */
export function page(
  path: string,
  load: () => Promise<{ default: ComponentType }>,
  { open = false } = {},
): RouteObject {
  return {
    ...(path ? { path } : { index: true }),
    async lazy() {
      const { default: Content } = await load();
      const content = <Content />;
      return { element: open ? content : <LoggedIn>{content}</LoggedIn> };
    },
  };
}
