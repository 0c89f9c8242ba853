import type { ReactNode } from "react";

import { useCommunity } from "@/app/community";
import { NotFound } from "@/app/Problems";
import { holds } from "@/features/communities/roles";
import { Page } from "@/ui/Page";
import { useParam } from "@/ui/params";
import { Segments } from "@/ui/Segments";

import { AuditLog } from "./AuditLog";
import { FlaggedAuthors, GalleryQueue, RuleQueue } from "./Queues";

const VIEWS: Record<string, [label: string, lead: string, content: ReactNode]> = {
  reported: [
    "Reported",
    "Rules that builders have reported, the most reported first.",
    <RuleQueue key="reported" concern="reported" />,
  ],
  pending: [
    "To approve",
    "Only their authors can use these until you approve them.",
    <RuleQueue key="pending" concern="pending" />,
  ],
  ignored: [
    "Never accepted",
    "Rules that are often offered, and that nobody but their author has accepted.",
    <RuleQueue key="ignored" concern="ignored" />,
  ],
  authors: [
    "Authors",
    "Their citations come mostly from one or two accounts, which may be their own.",
    <FlaggedAuthors key="authors" />,
  ],
  gallery: ["Gallery", "Builds that have been reported or hidden.", <GalleryQueue key="gallery" />],
  blocked: [
    "Blocked",
    "Restoring a rule also gives back its citations.",
    <RuleQueue key="blocked" concern="blocked" />,
  ],
  log: ["Audit log", "All that owners, moderators and organisers have done.", <AuditLog key="log" />],
};
const LABELS = Object.fromEntries(Object.entries(VIEWS).map(([name, [label]]) => [name, label]));

export default function ModerationPage() {
  const community = useCommunity();
  const [show, setShow] = useParam("show", "reported");
  const view = Object.hasOwn(VIEWS, show) && VIEWS[show];
  if (!view || !holds(community, "moderator")) return <NotFound />;
  const [, lead, content] = view;
  return (
    <Page title="Moderation" lead={lead}>
      <Segments label="Show" options={LABELS} value={show} onChange={setShow} />
      {content}
    </Page>
  );
}
