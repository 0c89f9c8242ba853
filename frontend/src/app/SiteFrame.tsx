import { useMutation, useQuery } from "@tanstack/react-query";
import { ChevronDown, MenuIcon, Moon, Sun } from "lucide-react";
import { useEffect, useRef } from "react";
import { Link, NavLink, Outlet, ScrollRestoration, useLocation } from "react-router";

import { sessionQuery } from "@/api/client";
import { logOut, useUser } from "@/api/session";
import { IconButton, LinkButton } from "@/ui/Button";
import { Menu } from "@/ui/Menu";
import { Loaded } from "@/ui/States";
import { Toasts } from "@/ui/Toasts";

import type { User } from "./feature";
import { linksFor } from "./features";
import styles from "./frames.module.css";
import { setTheme, useTheme } from "./theme";

export function SiteFrame() {
  const session = useQuery(sessionQuery);
  const user = useUser();
  const main = useFocusOnNavigation();
  const links = linksFor(user, (feature) => feature.siteLinks).map(({ label, to }) => (
    <NavLink key={to} to={to}>
      {label}
    </NavLink>
  ));

  return (
    <div className={styles.site}>
      <header className={styles.header}>
        <a href="#content" className={styles.skip}>
          Skip to the content
        </a>
        <Link to="/" className={styles.brand}>
          <img src="/favicon.svg" alt="" width={26} height={26} />
          Naturalize
        </Link>
        <nav aria-label="Site" className={styles.links}>
          {links}
        </nav>
        <div className={styles.tools}>
          <ThemeSwitch />
          {user ? (
            <AccountMenu user={user} />
          ) : (
            <LinkButton small to="/login">
              Log in
            </LinkButton>
          )}
          {links.length > 0 && (
            <Menu small icon={MenuIcon} aria-label="Site menu" className={styles.foldedLinks}>
              {links}
            </Menu>
          )}
        </div>
      </header>
      <main id="content" ref={main} tabIndex={-1}>
        <Loaded query={session}>{() => <Outlet />}</Loaded>
      </main>
      <Toasts />
      <ScrollRestoration />
    </div>
  );
}

/** A new page starts at its content for keyboards and screen readers, unless it has placed the focus itself. */
function useFocusOnNavigation() {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current !== pathname && !main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
    shown.current = pathname;
  }, [pathname]);
  return main;
}

function ThemeSwitch() {
  const other = useTheme() === "dark" ? "light" : "dark";
  return (
    <IconButton
      small
      label={`Use the ${other} theme`}
      icon={other === "dark" ? Moon : Sun}
      onClick={() => setTheme(other)}
    />
  );
}

function AccountMenu({ user }: { user: User }) {
  const leave = useMutation({ mutationFn: logOut });
  const label = (
    <>
      <span className={styles.username}>{user.username}</span>
      <ChevronDown aria-hidden />
    </>
  );
  return (
    <Menu small label={label}>
      <Link to={`/u/${encodeURIComponent(user.username)}`}>Profile</Link>
      {linksFor(user, (feature) => feature.accountLinks).map(({ label, to }) => (
        <Link key={to} to={to}>
          {label}
        </Link>
      ))}
      <button onClick={() => leave.mutate()}>Log out</button>
    </Menu>
  );
}
