import type { Package } from "../workspace.js";
import type { Place } from "./shell.js";

/** What the checks share. */
export interface Proof {
  /** The checkout. */
  root: Place;
  /** A new folder outside the checkout, with an npm cache that has never seen Kumiki. */
  newPlace: () => Promise<Place>;
  tarballOf: (published: Package) => string;
}

export type Check = (proof: Proof) => Promise<string | void>;
