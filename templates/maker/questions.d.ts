// What the scripts may ask of Python, and how.
import type {
  FirstMemory,
  Games,
  Kit,
  Opened,
  Opening,
  Pasted,
  Pasting,
  Pictures,
  Preview,
  Refusal,
  Search,
} from "./protocol";

// Each question, with what is sent and the answer, if it is not refused. Only the local server makes a PDF.
export type Questions = {
  preview: [Kit, Preview];
  pdf: [Kit, { pdf: Blob }];
  games: [Kit, Games];
  open: [Opening, Opened];
  memory: [FirstMemory, Opened];
  copy: [Kit, Opened];
  paste: [Pasting, Pasted];
  find: [Kit, Opened];
  follow: [Kit, Opened];
  search: [Search, Pictures];
  pictures: [string[], Pictures];
};

// If no answer comes, it rejects with an Error whose message is a key of `Settings.words`.
export type Ask = <Question extends keyof Questions>(
  question: Question,
  sent: Questions[Question][0],
) => Promise<Questions[Question][1] | Refusal>;

export type ToWorker = { question: keyof Questions; lang: string; sent: string };
export type FromWorker = { answer: string } | { failure: "not_loaded" | "no_answer" };
