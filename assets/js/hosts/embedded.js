/** Whether the page was opened for a frame of another site's page. */
export const isEmbedded = new URLSearchParams(location.search).get("embed")?.toLowerCase() === "true";

/** Frames on one page share their tab's memory, so each files its own under the address that it began with. */
export const frameName = isEmbedded ? ` ${location.search}` : "";
