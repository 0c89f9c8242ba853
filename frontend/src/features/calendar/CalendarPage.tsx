import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, Plus } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "react-router";

import { http, queryClient, type Schemas } from "@/api/client";
import { messageOf } from "@/api/errors";
import { useUser } from "@/api/session";
import type { Dialogue } from "@/dialogue/dialogue";
import { useDialogue, usePreview, useSession } from "@/dialogue/hooks";
import type { Mirror } from "@/dialogue/session";
import { Workbench } from "@/dialogue/Workbench";
import { FileMenu } from "@/features/builds/FileMenu";
import { Button, IconButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { plural } from "@/ui/plural";
import { Segments } from "@/ui/Segments";
import { toast } from "@/ui/Toasts";

import styles from "./calendar.module.css";
import { EventDialog } from "./EventDialog";
import { dayOf, edited, focusOf, todayIn, type CalendarChanges, type CalendarEvent } from "./events";
import { Grid } from "./Grid";
import { Hints } from "./Hints";
import { Outcome } from "./Outcome";
import { caption, drawnDays, holds, periodOf, stepped, UNITS, type Period, type Unit } from "./periods";
import { perform, type Sketch } from "./steps";
import { summary } from "./words";

const NOTHING: never[] = [];

/** Series have no end, so the page holds only the days in view, and asks for them again after each change. */
function mirrorOf(buildId: number, onChanges: (changes?: CalendarChanges) => void): Mirror<CalendarChanges> {
  const queryKey = ["events", buildId];
  return {
    reset: () => (onChanges(), void queryClient.invalidateQueries({ queryKey })),
    apply(changes) {
      onChanges(changes);
      queryClient.setQueriesData<Schemas["Events"]>(
        { queryKey },
        (old) => old && { ...old, events: edited(old.events, changes) },
      );
      void queryClient.invalidateQueries({ queryKey });
    },
  };
}

/** The period itself if some of the changes can be seen in it, and otherwise the one in which they begin. */
function towards(period: Period, changes?: CalendarChanges): Period {
  const focus = changes ? focusOf(changes) : [];
  return !focus[0] || focus.some(({ start }) => holds(period, start))
    ? period
    : periodOf(dayOf(focus[0].start), period.unit);
}

export default function CalendarPage({ buildId }: { buildId: number }) {
  const [latest, setLatest] = useState<CalendarChanges>();
  const [mirror] = useState(() => mirrorOf(buildId, setLatest));
  const dialogue = useDialogue(buildId, mirror);
  const { build } = useSession(dialogue);
  const user = useUser();
  if (!user) return null;

  return (
    <Workbench
      dialogue={dialogue}
      summarise={summary}
      tools={build && <FileMenu build={build} />}
      idle={<Hints dialogue={dialogue} username={user.username} />}
    >
      <Calendar dialogue={dialogue} latest={latest} timeZone={user.timezone} />
    </Workbench>
  );
}

interface Props {
  dialogue: Dialogue<CalendarChanges>;
  /** The last changes that were made. */
  latest?: CalendarChanges;
  timeZone: string;
}

function Calendar({ dialogue, latest, timeZone }: Props) {
  const [unit, setUnit] = useState<Unit>(() => (matchMedia("(width <= 52rem)").matches ? "day" : "week"));
  const [day, setDay] = useState(() => todayIn(timeZone));
  const [opened, setOpened] = useState<CalendarEvent | Sketch>();
  const preview = usePreview(dialogue);
  // A preview may take the eye elsewhere, but `friday` is read by where the user went, or each would move the other.
  const period = towards(periodOf(day, unit), preview);
  const [id, query] = [dialogue.session.buildId, drawnDays(period)];
  const { data, error } = useQuery({
    queryKey: ["events", id, query, timeZone],
    queryFn: async () => (await http.GET("/api/builds/{id}/events/", { params: { path: { id }, query } })).data!,
    placeholderData: keepPreviousData,
  });

  useEffect(() => dialogue.look({ showing: day }), [dialogue, day]);
  useEffect(
    () =>
      dialogue.session.listen((message) => {
        if (message.type !== "accepted" || !message.changes) return;
        const { changes } = message;
        setDay((was) => (holds(towards(periodOf(was, unit), changes), was) ? was : dayOf(focusOf(changes)[0]!.start)));
      }),
    [dialogue, unit],
  );

  const go = (steps: number) => {
    const [next, today] = [stepped(day, unit, steps), todayIn(timeZone)];
    setDay(holds(periodOf(next, unit), today) ? today : next);
  };
  const edit = (steps: string[], event: CalendarEvent) =>
    perform(dialogue, steps, event).then(
      () => true,
      (refusal) => (toast(messageOf(refusal), "danger"), false),
    );
  const told = preview ?? (latest?.found.length ? latest : undefined);

  return (
    <div className={styles.calendar}>
      <div className={styles.bar}>
        <Button small onClick={() => setDay(todayIn(timeZone))}>
          Today
        </Button>
        <IconButton small label={`Previous ${unit}`} icon={ChevronLeft} onClick={() => go(-1)} />
        <IconButton small label={`Next ${unit}`} icon={ChevronRight} onClick={() => go(1)} />
        <h2 aria-live="polite">{caption(period)}</h2>
        <Link to="/account" title="Change your time zone">
          {timeZone.replaceAll("_", " ")}
        </Link>
        <Segments<Unit> label="View" options={UNITS} value={unit} onChange={setUnit} />
        <IconButton
          small
          label="New event"
          icon={Plus}
          onClick={() =>
            setOpened({ title: "", start: `${day}T09:00`, end: `${day}T10:00`, location: "", attendees: [] })
          }
        />
      </div>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {data && data.problems.length > 0 && (
        <details className={styles.problems}>
          <summary>{plural(data.problems.length, "imported event")} could not be read</summary>
          {data.problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </details>
      )}
      <Grid
        period={period}
        timeZone={timeZone}
        events={data?.events ?? NOTHING}
        selected={latest?.selected ?? NOTHING}
        preview={preview}
        onOpen={setOpened}
        onEdit={edit}
      />
      {told && <Outcome changes={told} />}
      {opened && <EventDialog dialogue={dialogue} event={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}
