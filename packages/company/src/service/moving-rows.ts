// What REST and GraphQL loads share in looking for rows that move between pages.

/** Past this many, only the rows already seen are watched for, so that a load's memory stays bounded. */
export const MAX_IDS = 500_000;

/** Rows also move when nobody changes them, if the sort order leaves ties. */
export const SORT_BY_ID = "Sort by a unique field, such as the id, and load it again.";
