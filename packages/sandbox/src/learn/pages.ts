export interface Page {
  title: string;
  url: string;
  sections: string[];
  sample?: { description: string; language: string; code: string };
}

const SITE = "https://learn.microsoft.com/en-us/sample";

const settings = Array.from(
  { length: 400 },
  (_, index) =>
    `Setting sample${index + 1} is invented. It stands in for one entry of a long reference page about storage.`,
);

/** Invented pages. None of this is Microsoft's text. */
export const PAGES: Page[] = [
  {
    title: "Azure Functions HTTP trigger (sample)",
    url: `${SITE}/azure-functions/http-trigger`,
    sections: [
      "An HTTP trigger runs a function when a request arrives. Register the handler with app.http.",
      "The authorization level decides whether a caller of the function needs a key.",
    ],
    sample: {
      description: "Answer an HTTP request in Azure Functions",
      language: "typescript",
      code: 'app.http("hello", { handler: async () => ({ body: "Hello" }) });',
    },
  },
  {
    title: "Azure Functions のタイマー トリガー (サンプル)",
    url: `${SITE}/azure-functions/timer-trigger`,
    sections: ["タイマー トリガーは、スケジュールに従って関数を実行します。"],
    sample: {
      description: "Run Azure Functions on a timer",
      language: "csharp",
      code: 'public void Run([TimerTrigger("0 */5 * * * *")] TimerInfo timer) { }',
    },
  },
  {
    title: "Upload a blob to Azure Storage (sample)",
    url: `${SITE}/storage/upload-blob`,
    sections: ["Sign in with a managed identity, open the container, and upload the file as a blob."],
    sample: {
      description: "Upload a blob",
      language: "python",
      code: 'container.upload_blob("report.csv", data)',
    },
  },
  {
    title: "Storage settings reference (sample)",
    url: `${SITE}/storage/settings`,
    sections: Array.from({ length: 10 }, (_, part) => settings.slice(part * 40, (part + 1) * 40).join("\n")),
  },
];
