// LINE's limits on each body, for Kumiki's own tests. They can change in any release.
export { BODY_LIMITS, messagesBody } from "./rules/bodies.js";
