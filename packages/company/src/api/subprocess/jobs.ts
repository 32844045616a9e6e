// What a child process can be asked to do. These files import only the light entry of core, so that it starts quickly.
export { packDocument } from "../description/parse.js";
export { concealText } from "../reply/conceal.js";
export { readPage } from "../reply/page.js";
export { readField, readReply } from "../reply/read.js";
export { buildSlowRequest } from "../request/slow.js";
