/** Another process has written the instance since it was read. Nothing has happened, so the work can start again. */
export class Stale extends Error {}
