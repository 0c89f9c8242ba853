import { Ban, Check, RotateCcw, Share2, Undo2 } from "lucide-react";

import { api, http, type Schemas } from "@/api/client";
import { useUser } from "@/api/session";
import type { Community } from "@/app/feature";
import { holds } from "@/features/communities/roles";
import { ActionButton, FormButton } from "@/ui/Actions";
import { Checkbox } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { Phrase } from "@/ui/Phrase";
import { plural } from "@/ui/plural";
import { Loaded } from "@/ui/States";
import { toast } from "@/ui/Toasts";

import { Reason } from "./Reason";
import { ReportButton } from "./ReportButton";

type Rule = Schemas["RuleStanding"];

const MOST_LISTED = 20;

/** The buttons for whatever the user may do to a rule: as its author, as a moderator, or as anyone. */
export function RuleControls({ rule, community }: { rule: Rule; community: Community }) {
  const own = useUser()?.username === rule.author;
  const moderator = holds(community, "moderator");
  const { status } = rule;
  const params = { path: { id: rule.id } };
  return (
    <>
      {own && (status === "private" || status === "withdrawn") && <Share rule={rule} />}
      {own && status !== "blocked" && status !== "withdrawn" && (
        <ActionButton icon={Undo2} act={() => http.POST("/api/rules/{id}/withdraw/", { params })}>
          Withdraw
        </ActionButton>
      )}
      {!own && !moderator && status === "shared" && (
        <ReportButton
          subject={<Phrase pattern={rule.pattern} />}
          send={(body) => http.POST("/api/rules/{id}/report/", { params, body })}
        />
      )}
      {moderator && status === "pending" && (
        <>
          <ActionButton variant="primary" icon={Check} act={() => http.POST("/api/rules/{id}/approve/", { params })}>
            Approve
          </ActionButton>
          <ActionButton act={() => http.POST("/api/rules/{id}/decline/", { params })}>Decline</ActionButton>
        </>
      )}
      {moderator && (status === "shared" || status === "pending") && <Block rule={rule} />}
      {moderator && status === "blocked" && <Restore rule={rule} />}
    </>
  );
}

function Share({ rule: { id, pattern } }: { rule: Rule }) {
  async function share() {
    const { data } = await http.POST("/api/rules/{id}/share/", { params: { path: { id } } });
    if (data!.id !== id) toast("The community already has a rule that means the same, so yours has merged into it.");
    else toast(data!.status === "pending" ? "It is waiting for a moderator's approval." : "Everyone can use it now.");
  }
  return (
    <FormButton
      icon={Share2}
      label="Share"
      title={
        <>
          Share <Phrase pattern={pattern} />
        </>
      }
      onSubmit={share}
    >
      <p>Everyone in the community will see its words and what it does, with your name:</p>
      <AsOthersSeeIt id={id} />
    </FormButton>
  );
}

function AsOthersSeeIt({ id }: { id: number }) {
  return (
    <Loaded query={api.useQuery("get", "/api/rules/{id}/preview/", { params: { path: { id } } })}>
      {({ example, program }) => (
        <Notice tone="neutral">
          <code>{example}</code> means <code>{program}</code>
        </Notice>
      )}
    </Loaded>
  );
}

function Block({ rule: { id, pattern } }: { rule: Rule }) {
  return (
    <FormButton<"reason">
      danger
      icon={Ban}
      label="Block"
      title={
        <>
          Block <Phrase pattern={pattern} />
        </>
      }
      onSubmit={({ reason }, form) =>
        http.POST("/api/rules/{id}/block/", {
          params: { path: { id } },
          body: { reason, siblings: form.has("siblings"), dependants: form.has("dependants") },
        })
      }
    >
      <p>Nobody will be offered it or can teach it again. What was built with it stays, and you can restore it.</p>
      <Reason hint="Its author is shown it, and it is kept in the audit log." />
      <Related id={id} />
    </FormButton>
  );
}

function Related({ id }: { id: number }) {
  return (
    <Loaded query={api.useQuery("get", "/api/rules/{id}/block/", { params: { path: { id } } })}>
      {({ siblings, dependants }) => (
        <>
          <AlsoBlock name="siblings" rules={siblings} which="from the same definition" />
          <AlsoBlock name="dependants" rules={dependants} which="built on it" />
        </>
      )}
    </Loaded>
  );
}

function AlsoBlock({ name, rules, which }: { name: string; rules: Rule[]; which: string }) {
  if (!rules.length) return null;
  return (
    <div>
      <Checkbox
        name={name}
        defaultChecked={name === "siblings"}
        label={`Also block ${plural(rules.length, "rule")} ${which}`}
      />
      <ul>
        {rules.slice(0, MOST_LISTED).map((rule) => (
          <li key={rule.id} className="small">
            <Phrase pattern={rule.pattern} /> {rule.author && <span className="muted">by {rule.author}</span>}
          </li>
        ))}
        {rules.length > MOST_LISTED && <li className="muted small">and {rules.length - MOST_LISTED} more</li>}
      </ul>
    </div>
  );
}

function Restore({ rule: { id, pattern } }: { rule: Rule }) {
  return (
    <FormButton<"reason">
      icon={RotateCcw}
      label="Restore"
      title={
        <>
          Restore <Phrase pattern={pattern} />
        </>
      }
      onSubmit={({ reason }, form) =>
        http.POST("/api/rules/{id}/restore/", { params: { path: { id } }, body: { reason, alone: !form.has("along") } })
      }
    >
      <Reason optional />
      <Checkbox name="along" defaultChecked label="Also restore any rules that its block took along" />
    </FormButton>
  );
}
