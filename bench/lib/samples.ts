import { startCompany } from "@kumiki/sandbox/company";
import { createSampleDatabase } from "@kumiki/sandbox/database";
import { createSampleDocuments, startDocsApi } from "@kumiki/sandbox/docs";
import { startHotPepper } from "@kumiki/sandbox/hotpepper";
import { startLearn } from "@kumiki/sandbox/learn";
import { startLine } from "@kumiki/sandbox/line";

/** Every sandbox, with the variables that configure every toolset. */
export async function startSamples() {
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
