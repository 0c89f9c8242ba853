import FullCalendar, { type CalendarRef, type EventApi, type EventInput } from "@fullcalendar/react";
import dayGrid from "@fullcalendar/react/daygrid";
import interaction from "@fullcalendar/react/interaction";
import classic from "@fullcalendar/react/themes/classic";
import timeGrid from "@fullcalendar/react/timegrid";
import clsx from "clsx";
import { useEffect, useMemo, useRef } from "react";

import "@fullcalendar/react/skeleton.css";
import "@fullcalendar/react/themes/classic/theme.css";

import styles from "./calendar.module.css";
import { clockOf, focusOf, titleOf, type CalendarChanges, type CalendarEvent } from "./events";
import { holds, type Period } from "./periods";
import { shifts, timing, type Sketch } from "./steps";
import { particulars, when } from "./words";

const PLUGINS = [dayGrid, timeGrid, interaction, classic];
const VIEWS = { day: "timeGridDay", week: "timeGridWeek", month: "dayGridMonth" };
const MONDAY = 1;

/** Each look's fill and ink. */
const LOOKS = {
  plain: ["var(--info-soft)", "var(--info)"],
  selected: ["var(--info)", "var(--surface)"],
  ghost: ["var(--accent-soft)", "var(--accent)"],
  leaving: ["var(--sunken)", "var(--muted)"],
  removed: ["var(--danger-soft)", "var(--danger)"],
} as const;

function drawn(event: CalendarEvent, look: keyof typeof LOOKS): EventInput {
  const [color, contrastColor] = LOOKS[look];
  const tip = [titleOf(event), when(event), particulars(event)].filter(Boolean).join("\n");
  return {
    id: `${look === "ghost" ? "ghost " : ""}${event.id}`,
    title: titleOf(event),
    start: event.start,
    end: event.end,
    color,
    contrastColor,
    className: clsx(styles.event, styles[look], `event-${look}`),
    editable: look !== "ghost",
    interactive: look !== "ghost",
    extendedProps: { event: look === "ghost" ? undefined : event, tip },
  };
}

function withGhosts(events: CalendarEvent[], selected: string[], preview?: CalendarChanges): EventInput[] {
  const looks = new Map<string, keyof typeof LOOKS>((preview?.selected ?? selected).map((id) => [id, "selected"]));
  for (const { id } of preview?.changed ?? []) looks.set(id, "leaving");
  for (const id of preview?.removed ?? []) looks.set(id, "removed");
  const ghosts = preview ? [...preview.added, ...preview.changed] : [];
  return [
    ...events.map((each) => drawn(each, looks.get(each.id) ?? "plain")),
    ...ghosts.map((each) => drawn(each, "ghost")),
  ];
}

const eventOf = (api: EventApi): CalendarEvent | undefined => api.extendedProps.event;

interface Props {
  period: Period;
  timeZone: string;
  events: CalendarEvent[];
  selected: string[];
  preview?: CalendarChanges;
  onOpen: (event: CalendarEvent | Sketch) => void;
  /** Resolves to whether the steps were accepted. */
  onEdit: (steps: string[], event: CalendarEvent) => Promise<boolean>;
}

/** The days on screen, with the previewed changes as ghosts, and the handles for editing by hand. */
export function Grid({ period, timeZone, events, selected, preview, onOpen, onEdit }: Props) {
  const { unit, first } = period;
  const calendar = useRef<CalendarRef>(null);
  const inputs = useMemo(() => withGhosts(events, selected, preview), [events, selected, preview]);
  const clocks = (preview ? focusOf(preview) : []).flatMap(
    ({ start }) => (holds(period, start) && clockOf(start)) || [],
  );
  const hour = clocks.toSorted()[0]?.slice(0, 2);

  useEffect(() => calendar.current!.getApi().changeView(VIEWS[unit], first), [unit, first]);
  useEffect(() => {
    if (hour) calendar.current!.getApi().scrollToTime({ minutes: Math.max(60 * Number(hour) - 135, 0) });
  }, [hour]);

  const edit = (steps: string[], api: EventApi, revert: () => void) =>
    void onEdit(steps, eventOf(api)!).then((accepted) => accepted || revert());

  return (
    <div className={styles.grid}>
      <FullCalendar
        ref={calendar}
        plugins={PLUGINS}
        initialView={VIEWS[unit]}
        initialDate={first}
        timeZone={timeZone}
        firstDay={MONDAY}
        headerToolbar={false}
        height="100%"
        borderless
        nowIndicator
        scrollTime="07:45"
        scrollTimeReset={false}
        snapDuration="00:15"
        slotEventOverlap={false}
        dayHeaders={unit !== "day"}
        displayEventEnd={false}
        dayMaxEvents
        eventMaxStack={4}
        eventDisplay="block"
        forceEventDuration
        selectable
        events={inputs}
        eventMouseEnter={({ el, event }) => (el.title = event.extendedProps.tip)}
        select={({ startStr, endStr }) =>
          onOpen({ title: "", start: startStr, end: endStr, location: "", attendees: [] })
        }
        eventClick={({ event }) => eventOf(event) && onOpen(eventOf(event)!)}
        eventDrop={({ event, oldEvent, delta, revert }) => {
          const turned = event.allDay !== oldEvent.allDay;
          edit(
            turned ? [`set ${timing({ start: event.startStr, end: event.endStr })}`] : shifts("move", delta),
            event,
            revert,
          );
        }}
        eventResize={({ event, endDelta, revert }) => edit(shifts("extend", endDelta), event, revert)}
      />
    </div>
  );
}
