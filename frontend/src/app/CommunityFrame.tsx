import type { ReactNode } from "react";
import { NavLink, Outlet } from "react-router";

import { useCommunityQuery } from "./community";
import type { Community } from "./feature";
import { linksFor } from "./features";
import { Found } from "./Found";
import styles from "./frames.module.css";

/** Shows its content once the community in the address is known to be there. */
export function WithCommunity({ children }: { children: (community: Community) => ReactNode }) {
  return <Found query={useCommunityQuery()}>{children}</Found>;
}

/** On a narrow screen the tabs scroll, and the current one may be out of sight. */
function showCurrentTab(tabs: HTMLElement | null) {
  tabs?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
}

export function CommunityFrame() {
  return (
    <WithCommunity>
      {(community) => (
        <>
          <div className={styles.communityBar}>
            <nav aria-label="Community" ref={showCurrentTab}>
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
