import { keepPreviousData } from "@tanstack/react-query";

/** For figures that follow the community while their page is in view, and hold still while a filter changes. */
export const LIVE = { refetchInterval: 3000, placeholderData: keepPreviousData };
