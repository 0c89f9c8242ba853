import { DoorClosed, Redo2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useStore } from "zustand";

import { NotFound } from "@/app/Problems";
import { IconButton, LinkButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Page, useTitle } from "@/ui/Page";
import { Empty, Loading } from "@/ui/States";

import type { Summarise } from "./CandidateList";
import { CommandBox } from "./CommandBox";
import { DefinitionStack } from "./DefinitionStack";
import type { Dialogue } from "./dialogue";
import { useSession } from "./hooks";
import { News } from "./News";
import styles from "./Workbench.module.css";

interface Props<Changes> {
  dialogue: Dialogue<Changes>;
  summarise: Summarise<Changes>;
  /** Controls for the end of the toolbar. */
  tools?: ReactNode;
  /** Shown above the command box. */
  guide?: ReactNode;
  /** Shown under the command box while it is empty. */
  idle?: ReactNode;
  /** A column beside the world. */
  panel?: ReactNode;
  /** The world. */
  children: ReactNode;
}

/** The page on which any world is edited: a toolbar, the conversation, and the world itself. */
export function Workbench<Changes>({ dialogue, summarise, tools, guide, idle, panel, children }: Props<Changes>) {
  const { status, build, seat } = useSession(dialogue);
  const typing = useStore(dialogue.store, (state) => state.answer !== null);
  useTitle(build?.name ?? "Opening");

  if (status === "refused") return build ? <Closed name={build.name} /> : <NotFound />;
  const offline = status === "reconnecting" && (
    <Notice tone="warn">
      <strong>Reconnecting…</strong> Your work is saved, and what you enter now is sent when the server is back.
    </Notice>
  );
  if (!build) return offline || <Loading />;

  return (
    <div className={styles.workbench}>
      <div className={styles.toolbar}>
        <Link to={`/c/${build.community}`}>{build.community}</Link>
        <h1>{build.name}</h1>
        <IconButton
          small
          label="Undo"
          icon={Undo2}
          disabled={!seat.can_undo || Boolean(offline)}
          onClick={dialogue.undo}
        />
        <IconButton
          small
          label="Redo"
          icon={Redo2}
          disabled={!seat.can_redo || Boolean(offline)}
          onClick={dialogue.redo}
        />
        <div className={styles.tools} role="group" aria-label="Tools">
          {tools}
        </div>
      </div>
      <div className={styles.conversation}>
        <div className={styles.talk}>
          {offline}
          {guide}
          <CommandBox dialogue={dialogue} summarise={summarise} />
          {!typing && idle}
        </div>
        <News dialogue={dialogue} />
        <DefinitionStack dialogue={dialogue} />
      </div>
      <div className={styles.world}>{children}</div>
      {panel && <div className={styles.panel}>{panel}</div>}
    </div>
  );
}

function Closed({ name }: { name: string }) {
  return (
    <Page title={name}>
      <Empty
        title="You are no longer in this build"
        icon={DoorClosed}
        action={<LinkButton to="/builds">My builds</LinkButton>}
      >
        It was deleted, or your access to it has ended.
      </Empty>
    </Page>
  );
}
