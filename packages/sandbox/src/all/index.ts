import { startCompany } from "../company/index.js";
import { createSampleDatabase } from "../database/index.js";
import { createSampleDocuments, startDocsApi } from "../docs/index.js";
import { startHotPepper } from "../hotpepper/index.js";
import { startLearn } from "../learn/index.js";
import { startLine } from "../line/index.js";

/** Every stand-in, with the variables that configure every toolset. */
export async function startAll() {
  const [hotPepper, line, company, docsApi, learn, ...files] = await Promise.all([
    startHotPepper(),
    startLine(),
    startCompany(),
    startDocsApi(),
    startLearn(),
    createSampleDatabase(),
    createSampleDocuments(),
  ]);
  const services = { hotPepper, line, company, docsApi, learn };
  const all = [...Object.values(services), ...files];
  return {
    services,
    env: Object.fromEntries(all.flatMap(({ env }) => Object.entries<string>(env))),
    close: () => Promise.all(all.map((sample) => sample.close())),
  };
}
