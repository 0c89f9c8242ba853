import type { ReactNode } from "react";
import { NavLink, Outlet } from "react-router";

import { hasStatus, messageOf } from "@/api/errors";
import { Page } from "@/ui/Page";
import { Loaded } from "@/ui/States";

import { useCommunityQuery } from "./community";
import type { Community } from "./feature";
import { linksFor } from "./features";
import styles from "./frames.module.css";
import { LogInFirst } from "./LoggedIn";
import { NotFound } from "./Problems";

/** Shows its content once the community in the address is known to be there. */
export function WithCommunity({ children }: { children: (community: Community) => ReactNode }) {
  const query = useCommunityQuery();
  if (hasStatus(query.error, 401)) return <LogInFirst />;
  if (hasStatus(query.error, 403)) return <Page narrow title="You cannot come in" lead={messageOf(query.error)} />;
  if (hasStatus(query.error, 404)) return <NotFound />;
  return <Loaded query={query}>{children}</Loaded>;
}

export function CommunityFrame() {
  return (
    <WithCommunity>
      {(community) => (
        <>
          <div className={styles.communityBar}>
            <nav aria-label="Community">
              <strong>{community.name}</strong>
              {linksFor(community, (feature) => feature.communityLinks).map(({ label, to }) => (
                <NavLink key={to} to={`/c/${community.slug}${to && "/"}${to}`} end={!to}>
                  {label}
                </NavLink>
              ))}
            </nav>
          </div>
          <Outlet key={community.slug} context={community} />
        </>
      )}
    </WithCommunity>
  );
}
