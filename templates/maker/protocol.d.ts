// What Python sends. gofish_print/web/maker/protocol.py declares the same, and a test compares the two.

export interface Offer {
  fields: Record<string, string>;
  text: string;
}

export interface Problem {
  field: string;
  text: string;
  choices: Offer[];
}

export interface Notice {
  field: string;
  text: string;
  isRoutine: boolean;
}

export interface ListColumn {
  sample: string;
  role: string;
}

export interface Refusal {
  errors: Problem[];
  columns?: ListColumn[];
}

export interface Preview {
  html: string;
  name: string;
  notices: Notice[];
  columns: ListColumn[];
  sets: string;
  rulesOfTheGame: Record<string, string>;
}

export interface KitFile {
  name: string;
  text?: string;
  base64?: string;
  pictures?: KitFile[];
}

export interface OpenedKit {
  variants: (string | KitFile)[];
  sheets: string[];
  rules: [string, string][];
  deck?: string | KitFile;
  lang?: string | KitFile;
  speak?: string | KitFile;
  scenario?: KitFile;
  font?: KitFile;
  names?: string[];
  notes?: string[];
}

export interface Identified {
  field: string;
  kit?: OpenedKit;
}

export interface Settings {
  words: Record<string, string>;
  roles: Record<string, string>;
  version: Record<string, number>;
  howToRead: string[];
  texts: string[];
  numbers: string[];
  suffixes: Record<string, string[]>;
  switches: string[];
  listNames: Record<string, string[]>;
  sheetTitles: Record<string, string>;
  mostBytes: number;
  photoSizes: number[];
}

export interface Frame {
  left: number;
  top: number;
  right: number;
  bottom: number;
  shape: string;
  radius: number;
  mirrored: boolean;
  degrees: number;
}

// The questions, each with its answer. Only the local server makes a PDF.
export type Answers = {
  preview: Preview | Refusal;
  identify: Identified | Refusal;
  pdf: { pdf: Blob } | Refusal;
};

// What is sent is JSON: a kit, or for `identify` a KitFile.
export type Ask = <Question extends keyof Answers>(question: Question, sent: string) => Promise<Answers[Question]>;

export type ToWorker = { question: keyof Answers; sent: string; photoSizes: number[] };
export type FromWorker = { answer: string } | { failure: string };
