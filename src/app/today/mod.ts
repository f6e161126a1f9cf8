/** The screens of Today: a day's page, and the calendar. */
export { showCalendar } from "./calendar.ts";
export { challengeScreen, dayScreens } from "./day_menu.ts";
