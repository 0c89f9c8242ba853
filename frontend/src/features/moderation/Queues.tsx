import { ShieldCheck } from "lucide-react";
import { Link } from "react-router";

import { api, http, type Schemas } from "@/api/client";
import { useCommunity } from "@/app/community";
import { itemPath } from "@/features/gallery/items";
import { PersonLink } from "@/features/people/PersonLink";
import { ActionButton } from "@/ui/Actions";
import { Badge } from "@/ui/Notice";
import { usePage } from "@/ui/params";
import { Phrase } from "@/ui/Phrase";
import { plural } from "@/ui/plural";
import { Row, Rows } from "@/ui/Rows";
import { Empty } from "@/ui/States";
import { Time } from "@/ui/Time";

import { GalleryControls } from "./GalleryControls";
import { AuthorControls, BanButton } from "./PersonControls";
import { RuleControls } from "./RuleControls";

const NOTHING = <Empty icon={ShieldCheck} title="Nothing here needs you" />;

export function RuleQueue({ concern }: { concern: "reported" | "pending" | "ignored" | "blocked" }) {
  const community = useCommunity();
  const { slug } = community;
  const rules = api.useQuery("get", "/api/communities/{slug}/queue/", {
    params: { path: { slug }, query: { concern, page: usePage() } },
  });
  return (
    <Rows query={rules} empty={NOTHING}>
      {(rule) => {
        const keep = () => http.POST("/api/rules/{id}/keep/", { params: { path: { id: rule.id } } });
        const actions = (
          <>
            {rule.status === "shared" && <ActionButton act={keep}>Keep</ActionButton>}
            <RuleControls rule={rule} community={community} />
          </>
        );
        const phrase = <Phrase pattern={rule.pattern} />;
        return (
          <Row key={rule.id} actions={actions}>
            <p>
              {rule.status === "shared" ? <Link to={`/c/${slug}/rules/${rule.id}`}>{phrase}</Link> : phrase}{" "}
              <span className="muted small">
                by <PersonLink name={rule.author} />
                {concern === "ignored" && ` · offered ${plural(rule.offers, "time")}`}
              </span>
            </p>
            {rule.definition && (
              <p className="muted small">
                <code>{rule.definition.phrase}</code> means <code>{rule.definition.steps.join("; ")}</code>
              </p>
            )}
            {rule.block_reason && <p className="small">Blocked: {rule.block_reason}</p>}
            <Reports reports={rule.reports} />
          </Row>
        );
      }}
    </Rows>
  );
}

export function GalleryQueue() {
  const { slug } = useCommunity();
  const items = api.useQuery("get", "/api/communities/{slug}/gallery-queue/", {
    params: { path: { slug }, query: { page: usePage() } },
  });
  return (
    <Rows query={items} empty={NOTHING}>
      {(item) => {
        const keep = () => http.POST("/api/gallery/{key}/keep/", { params: { path: { key: item.key } } });
        const actions = (
          <>
            {!item.hidden && <ActionButton act={keep}>Keep</ActionButton>}
            <GalleryControls item={item} slug={slug} />
          </>
        );
        return (
          <Row key={item.key} actions={actions}>
            <div className="row">
              <Link to={itemPath(item.key)}>{item.title}</Link>
              <span className="muted small">
                by <PersonLink name={item.author} />
              </span>
              {item.hidden && <Badge tone="warn">Hidden</Badge>}
            </div>
            <Reports reports={item.reports} />
          </Row>
        );
      }}
    </Rows>
  );
}

export function FlaggedAuthors() {
  const { slug } = useCommunity();
  const authors = api.useQuery("get", "/api/communities/{slug}/flagged-authors/", {
    params: { path: { slug }, query: { page: usePage() } },
  });
  return (
    <Rows query={authors} empty={NOTHING}>
      {({ user, citations, share, citers }) => {
        const actions = (
          <>
            <AuthorControls slug={slug} username={user} />
            <BanButton slug={slug} username={user} />
          </>
        );
        return (
          <Row key={user} actions={actions}>
            <p>
              <PersonLink name={user} />
            </p>
            <p className="muted small">
              {Math.round(100 * share)}% of {plural(citations, "citation")} come from{" "}
              {citers.map((citer) => citer.user ?? "someone who has left").join(" and ")}.
            </p>
          </Row>
        );
      }}
    </Rows>
  );
}

function Reports({ reports }: { reports: readonly Schemas["Report"][] }) {
  return reports.map(({ reporter, reason, created_at }) => (
    <p key={reporter} className="small">
      <q>{reason}</q>{" "}
      <span className="muted">
        <PersonLink name={reporter} />, <Time at={created_at} />
      </span>
    </p>
  ));
}
