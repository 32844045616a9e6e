import { type Page, PAGES } from "./pages.js";

const MAX_RESULTS = 10;

type Arguments = Record<string, string | undefined>;

interface LearnTool {
  name: string;
  arguments: string[];
  run: (args: Arguments) => string | { results: unknown[] };
}

/** Best first. Like the real service, it finds nothing when the query is missing. */
function matching<Entry>(query: string | undefined, entries: Entry[]): Entry[] {
  const words = query?.toLowerCase().split(/\s+/).filter(Boolean) ?? [];
  return entries
    .map((entry) => {
      const text = JSON.stringify(entry).toLowerCase();
      return { entry, score: words.filter((word) => text.includes(word)).length };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_RESULTS)
    .map(({ entry }) => entry);
}

const passages = PAGES.flatMap(({ title, url, sections }) =>
  sections.map((section) => ({ title, content: `# ${title}\n${section}`, contentUrl: url })),
);

const samples = PAGES.flatMap(({ url, sample }) =>
  sample
    ? {
        description: `description: ${sample.description}\npackage: sample\nlanguage: ${sample.language}\n`,
        codeSnippet: sample.code,
        link: url,
        language: sample.language,
      }
    : [],
);

const markdown = ({ title, sections }: Page) => [`# ${title}`, ...sections].join("\n\n");

/** The real service refuses in the shape of a success. */
function fetchPage({ url = "" }: Arguments): string {
  const page = PAGES.find((candidate) => candidate.url === url.replace(/#.*/, ""));
  if (page) return markdown(page);
  return /^https:\/\/([\w-]+\.)*microsoft\.com\//.test(url)
    ? "The provided URL points to a page that could not be retrieved (possibly a 404 or network error)."
    : "The provided URL is not a valid Microsoft documentation webpage link.";
}

export const learnTools = (searchArgument: string): LearnTool[] => [
  {
    name: "microsoft_docs_search",
    arguments: [searchArgument],
    run: (args) => ({ results: matching(args[searchArgument], passages) }),
  },
  {
    name: "microsoft_code_sample_search",
    arguments: ["query", "language"],
    run: ({ query, language }) => ({
      results: matching(query, samples).filter((sample) => !language || sample.language === language),
    }),
  },
  { name: "microsoft_docs_fetch", arguments: ["url"], run: fetchPage },
];
