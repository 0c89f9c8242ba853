import { lazy } from "react";

import type { Feature } from "@/app/feature";

export default {
  siteLinks: [{ label: "Calendar", to: "/c/calendar", order: 40 }],
  worlds: {
    calendar: {
      label: "Calendar",
      about: "Change your calendar by typing. Your events are yours alone.",
      noun: "calendar",
      Editor: lazy(() => import("./CalendarPage")),
      Cover: lazy(() => import("./Cover")),
      Picture: lazy(() => import("./Agenda")),
    },
  },
} satisfies Feature;
