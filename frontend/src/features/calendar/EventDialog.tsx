import { Trash2 } from "lucide-react";
import { useState, type ChangeEvent } from "react";

import type { Dialogue } from "@/dialogue/dialogue";
import { ActionButton } from "@/ui/Actions";
import { Dialog } from "@/ui/Dialog";
import { Checkbox, Field, Form } from "@/ui/Form";

import styles from "./calendar.module.css";
import { clockOf, dayOf, daysOn, isAllDay, onTheWall, type CalendarChanges, type CalendarEvent } from "./events";
import { perform, stepsTo, type Sketch } from "./steps";

type Times = Record<"first" | "from" | "last" | "to", string>;
type Name = keyof Times | "title" | "location" | "attendees";

/** The end follows the start, so that the event keeps its length. */
function retimed(was: Times, name: keyof Times, value: string): Times {
  const now = { ...was, [name]: value };
  const at = (day: string, clock: string) => (clock ? onTheWall(`${day}T${clock}`).getTime() : NaN);
  const end = new Date(at(was.last, was.to) + at(now.first, now.from) - at(was.first, was.from)).toJSON();
  return end && (name === "first" || name === "from") ? { ...now, last: dayOf(end), to: clockOf(end) } : now;
}

interface Props {
  dialogue: Dialogue<CalendarChanges>;
  /** An event to change, or the beginnings of a new one. */
  event: CalendarEvent | Sketch;
  onClose: () => void;
}

export function EventDialog({ dialogue, event, onClose }: Props) {
  const existing = "id" in event ? event : undefined;
  const [allDay, setAllDay] = useState(isAllDay(event));
  const [times, setTimes] = useState({
    first: dayOf(event.start),
    from: clockOf(event.start) || "09:00",
    last: isAllDay(event) ? daysOn(event.end, -1) : dayOf(event.end),
    to: clockOf(event.end) || "10:00",
  });
  const timeField = (name: keyof Times) => ({
    name,
    required: true,
    value: times[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setTimes(retimed(times, name, target.value)),
  });
  const people = event.attendees.join("; ");
  // A one-line field drops line breaks, which must not count as an edit.
  const [title, location] = [event.title, event.location].map((text) => text.replace(/[\r\n]+/g, " ")) as [
    string,
    string,
  ];

  async function save(values: Record<Name, string>) {
    const sketch = {
      title: values.title,
      start: allDay ? values.first : `${values.first}T${values.from}`,
      end: allDay ? daysOn(values.last, 1) : `${values.last}T${values.to}`,
      location: values.location,
      attendees: values.attendees.split(";").flatMap((name) => name.trim() || []),
    };
    if (sketch.end < sketch.start || (allDay && sketch.end === sketch.start))
      throw new Error("It ends before it starts.");
    if (values.attendees === people) sketch.attendees = event.attendees;
    const steps = stepsTo(sketch, existing && { ...existing, title, location });
    if (steps.length) await perform(dialogue, steps, existing);
    onClose();
  }

  return (
    <Dialog title={existing ? "Edit event" : "New event"} onClose={onClose}>
      <Form<Name> submit="Save" onSubmit={save} onCancel={onClose}>
        <Field label="Title" name="title" defaultValue={title} required={!existing} autoComplete="off" />
        <div className={styles.times}>
          <Field label="Starts" type="date" {...timeField("first")} />
          {!allDay && <Field label="From" type="time" {...timeField("from")} />}
          <Field label="Ends" type="date" {...timeField("last")} />
          {!allDay && <Field label="To" type="time" {...timeField("to")} />}
        </div>
        <Checkbox label="All day" checked={allDay} onChange={({ target }) => setAllDay(target.checked)} />
        <Field label="Place" name="location" defaultValue={location} autoComplete="off" />
        <Field
          label="People"
          name="attendees"
          defaultValue={people}
          hint="Part names with semicolons."
          autoComplete="off"
        />
        {existing?.repeats && (
          <p className="muted small">
            This event repeats, and only this occurrence will change. For the rest, say “cancel all future {title}” or
            “change {title} to every friday at 9”.
          </p>
        )}
      </Form>
      {existing && (
        <div className={styles.delete}>
          <ActionButton icon={Trash2} act={() => perform(dialogue, ["remove"], existing).then(onClose)}>
            Delete
          </ActionButton>
        </div>
      )}
    </Dialog>
  );
}
