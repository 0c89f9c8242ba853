import { Trash2 } from "lucide-react";
import { useState } from "react";

import type { Dialogue } from "@/dialogue/dialogue";
import { ActionButton } from "@/ui/Actions";
import { Dialog } from "@/ui/Dialog";
import { Checkbox, Field, Form } from "@/ui/Form";

import styles from "./calendar.module.css";
import { clockOf, dayOf, daysOn, isAllDay, type CalendarChanges, type CalendarEvent } from "./events";
import { perform, stepsTo, type Sketch } from "./steps";

type Name = "title" | "first" | "from" | "last" | "to" | "location" | "attendees";

interface Props {
  dialogue: Dialogue<CalendarChanges>;
  /** An event to change, or the beginnings of a new one. */
  event: CalendarEvent | Sketch;
  onClose: () => void;
}

export function EventDialog({ dialogue, event, onClose }: Props) {
  const existing = "id" in event ? event : undefined;
  const [allDay, setAllDay] = useState(isAllDay(event));
  const [[first, last], setDays] = useState([
    dayOf(event.start),
    isAllDay(event) ? daysOn(event.end, -1) : dayOf(event.end),
  ]);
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
          <Field
            label="Starts"
            name="first"
            type="date"
            required
            value={first}
            onChange={({ target: { value } }) => setDays([value, first === last || value > last! ? value : last!])}
          />
          {!allDay && (
            <Field label="From" name="from" type="time" required defaultValue={clockOf(event.start) || "09:00"} />
          )}
          <Field
            label="Ends"
            name="last"
            type="date"
            required
            value={last}
            onChange={({ target }) => setDays([first!, target.value])}
          />
          {!allDay && <Field label="To" name="to" type="time" required defaultValue={clockOf(event.end) || "10:00"} />}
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
        {existing?.repeats && <p className="muted small">This event repeats. Only this occurrence will change.</p>}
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
