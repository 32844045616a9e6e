/** The page sizes that servers apply by themselves, so a list of just this length may be one page of more. */
export const USUAL_PAGE_SIZES = new Set([
  10, 15, 20, 25, 30, 40, 50, 100, 200, 250, 300, 500, 1000, 2000, 5000, 10_000,
]);

/** Where search engines stop, both in giving rows and in counting them, however many pages are asked for. */
export const USUAL_WINDOWS = [1000, 10_000];

/** Whether a list that has no way to page has probably stopped at a limit of the server's own. Short ones seldom have. */
export const isUsualLimit = (length: number): boolean => length >= 50 && USUAL_PAGE_SIZES.has(length);
