import { lazy } from "react";

import type { Feature } from "@/app/feature";

export default {
  worlds: {
    calendar: {
      label: "Calendar",
      Editor: lazy(() => import("./CalendarPage")),
      Cover: lazy(() => import("./Cover")),
      Picture: lazy(() => import("./Agenda")),
    },
  },
} satisfies Feature;
