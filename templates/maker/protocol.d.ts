// scripts/protocol.py writes this file from gofish_print/maker/protocol.py.

export interface KitFile {
  name: string;
  text?: string;
  base64?: string;
  pictures?: KitFile[];
}

export interface Column {
  role: string;
  heading?: string;
  language?: string;
}

export interface Table {
  columns: Column[];
  rows: string[][];
  title?: string;
  doubts?: string[];
  age?: number;
  standards?: string[];
  copies?: number;
  faces?: string;
  match_by?: string;
  match_text?: string;
  question?: string;
  yes?: string;
  no?: string;
  notes?: string[];
  game?: Record<string, object>;
  origins?: string[][];
}

export interface Spare {
  variants?: (string | KitFile)[];
  deck?: KitFile;
  lang?: KitFile;
  speak?: KitFile;
}

export interface Kit {
  gofish_kit?: number;
  name?: string;
  cards?: string;
  deck?: string | KitFile;
  table?: Table;
  photos?: KitFile[];
  pasted?: string;
  series?: string;
  spare?: Spare;
  variants?: (string | KitFile)[];
  rules?: string[];
  sheets?: string[];
  notes?: string[];
  lang?: string | KitFile;
  speak?: string | KitFile;
  scenario?: KitFile;
  font?: KitFile;
  paper?: string;
  difficulty?: string;
  title?: string;
  question?: string;
  copies?: number;
  faces?: string;
}

export interface Note {
  field: string;
  text: string;
  tone: string;
  row?: number;
  column?: number;
}

export interface Offer {
  text: string;
  answers: string;
}

export interface FormState {
  name: string;
  title: string;
  hidden: string[];
  offered: Record<string, string[]>;
  usual: Record<string, string>;
  games: string[];
  cards: number;
}

export interface Refusal {
  notes: Note[];
  offers?: Offer[];
  excerpt?: string[][];
  form?: FormState;
}

export interface Preview {
  html: string;
  notes: Note[];
  form: FormState;
}

export interface Games {
  games: Record<string, string>;
  answers: Record<string, string[]>;
  usual: Record<string, string>;
  changing: string[];
}

export interface Opening {
  file: KitFile;
  kit: Kit;
  answers?: string;
}

export interface Pasting {
  text: string;
  columns: Column[];
  column: number;
  keeps_gaps: boolean;
  is_under_cards: boolean;
  answers?: string;
}

export interface Pasted {
  rows: string[][];
  places: number[];
  columns: Column[];
  doubts: string[];
  notes: Note[];
}

export interface FirstMemory {
  fields: [string, string][];
  files: Record<string, KitFile | (string | KitFile)[]>;
  answers?: string;
}

export interface Opened {
  kit: Kit;
  lists?: Kit[];
  notes: Note[];
}

export interface Search {
  word: string;
  languages: string[];
}

export interface Picture {
  cell: string;
  name: string;
  uri: string;
  problem?: string;
}

export interface Pictures {
  pictures: Picture[];
}

export interface Settings {
  language: string;
  words: Record<string, string>;
  copyEndings: string[];
  newKit: Kit;
  newTable: Table;
  numbers: string[];
  roles: Record<string, string>;
  columnLanguages: string[];
  drawings: Record<string, string[]>;
  pictureSuffixes: string[];
  letterRegions: string[];
  mostBytes: number;
  mostRows: number;
  mostColumns: number;
  photoSize: number;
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
