// Written from the Python types by `python -m tools.message_types`. Do not edit.

export type OpenLink = {
  kind: "link";
  query: string;
};

export type OpenCase = {
  kind: "case";
  query: string;
};

export type OpenExample = {
  kind: "example";
  id: string;
};

export type Enlarged = {
  topic: string;
  size: Array<number>;
  until?: string;
};

export type TypedNumber = {
  text: string;
  metric: string;
};

export type Screen = {
  size?: Array<number>;
  dark?: boolean;
  presenting?: boolean;
  tallest?: number;
  large?: Enlarged;
  options?: Record<string, Record<string, any>>;
  exports?: boolean;
  qr?: string;
  number?: TypedNumber;
};

export type LabMessage = {
  language?: string;
  state?: Record<string, any> | null;
  before?: Record<string, any> | null;
  requests?: Array<Record<string, any>>;
  ui?: Screen;
  drawn?: string;
};

export type Change = {
  hook: string;
  label: string;
  value: number | null;
  text: string;
  gain: number | null;
  rare?: boolean;
};

export type Cell = {
  hook: string;
  value: number | null;
  text: string;
  tip?: string | null;
  change?: Change;
};

export type Row = {
  id: string;
  topic: string;
  label: string;
  cells: Array<Cell | null>;
  detail?: string;
  change?: Change | null;
  moved?: Change;
  hidden: boolean;
};

export type Column = {
  id: string;
  label: string;
  hidden: boolean;
};

export type Scoreboard = {
  columns: Array<Column>;
  rows: Array<Row>;
  hidden?: boolean;
};

export type SwitchOption = {
  label: string;
  value: string | boolean;
};

export type Switch = {
  label: string;
  field: string;
  options: Array<SwitchOption>;
  captioned?: boolean;
};

export type Footnote = {
  text: string;
  score?: Cell;
  of_a?: Cell;
};

export type Headline = {
  score: Cell;
  measure: string;
  filled: number | null;
  was?: number | null;
  moved?: Change;
  change?: Change;
  of_a?: Cell;
};

export type Why = {
  hook: string;
  text: string;
};

export type Term = {
  id: string;
  words: Array<string>;
  meaning: string;
};

export type Cue = {
  key: string;
  text: string;
};

export type Subject = {
  things: Array<string>;
  marks: Array<number>;
};

export type PictureChoice = {
  label: string;
  box: Array<number>;
  change: Record<string, any>;
  chosen: boolean;
};

export type SvgPicture = {
  marks: Record<string, string>;
  font: string;
  width: number;
  height: number;
  subjects: Array<Subject>;
  choices: Array<PictureChoice>;
  scale?: number;
};

export type Panel = {
  id: string;
  title: string;
  gist: string;
  headline: Headline | null;
  reasons: Array<Why>;
  footer: Array<Footnote>;
  switches: Array<Switch>;
  has_steps: boolean;
  picture?: SvgPicture;
};

export type GivenMention = {
  name: string;
  fill: string;
};

export type GivenCluster = {
  name: string;
  mentions: Array<GivenMention>;
};

export type GivenSide = {
  title: string;
  clusters: Array<GivenCluster>;
};

export type Given = {
  text: string;
  sides: Array<GivenSide>;
  html: string;
};

export type Shown = {
  picture: number;
  dimmed: Array<number>;
  hidden: Array<number>;
};

export type StepRow = {
  key: string;
  label: string;
  colour: string;
  answer: string;
};

export type Rule = {
  label: string;
  words: string;
  shown: Shown | null;
  real: boolean;
};

export type Frame = {
  title: string;
  question: string;
  rows: Array<StepRow>;
  step: string;
  words: string;
  formula: string;
  shown: Shown | null;
  rules: Array<Rule>;
};

export type Walk = {
  given: Given;
  pictures: Array<SvgPicture>;
  frames: Array<Frame>;
};

export type Finding = {
  target: string;
  slip: string;
  title: string;
  words: string;
};

export type Findings = {
  words: string;
  findings: Array<Finding>;
};

export type LargeView = {
  topic: string;
  title: string;
  switches: Array<Switch>;
  picture: SvgPicture | null;
  image: string;
  html: string;
  formula: string;
  walk: Walk;
  exercise: string;
};

export type ExportedFigure = {
  id: string;
  title: string;
  image: string;
};

export type Exports = {
  slide: string;
  figures: Array<ExportedFigure>;
  latex: string;
  markdown: string;
};

export type ExampleTitle = {
  id: string;
  title: string;
};

export type ChallengeProgress = {
  moved: boolean;
  obstacle: string;
  lab_link: string;
};

export type Summary = {
  scores: Scoreboard;
  verdict: string;
  remark: string;
};

export type View = {
  scores: Scoreboard;
  verdict: string;
  remark: string;
  between_sentences: string;
  query: string;
  editor: any;
  switches: Array<Switch>;
  display_fields: Array<string>;
  visitors_fields: Array<string>;
  examples: Array<ExampleTitle>;
  example: string;
  edited: boolean;
  caption: string;
  note: string;
  credit: string;
  headline: string;
  first_lesson: string;
  cue: Cue | null;
  glossary: Array<Term>;
  controls: Array<string> | null;
  panels: Array<Panel>;
  diagnosed: Array<ExampleTitle>;
  drawing: string;
  large?: LargeView;
  exports?: Exports;
  qr?: string;
  number?: Findings;
  provisional?: boolean;
  previews?: Record<string, Array<Change> | null>;
  progress?: ChallengeProgress;
};

export type Outcome = {
  state: Record<string, any>;
  start: Record<string, any> | null;
  notice: string;
};

export type Answer = {
  state: Record<string, any>;
  errors: Array<string | null>;
  outcomes: Array<Outcome | null>;
  view: View;
};

export type Refusal = {
  refusal: string;
};

export type RowMessage = {
  width: number;
  dark: boolean;
};

export type TitledFigure = {
  title: string;
  figure: Record<string, any>;
};

export type RowAnswer = {
  height: number;
  figures: Array<TitledFigure>;
};

export type LessonFile = {
  name: string;
  content: string;
  fragment?: string;
  packed?: string;
};

export type Place = {
  query: string;
  file?: LessonFile | null;
  letters?: "GS" | "KR";
};

export type LessonMessage = {
  place: Place;
  language?: string;
  print?: "worksheet" | "key" | "deck";
  qr?: string;
  answer?: string;
  edit?: Record<string, any>;
  lab?: LabMessage;
};

export type ListedLesson = {
  id: string;
  title: string;
  digest: string;
  summary: string;
  course: string;
  advanced: boolean;
  minutes: number;
  thumbnail: string;
  steps: Array<string>;
  challenges: Array<string>;
  numbered: Array<string>;
  query: string;
};

export type LessonList = {
  catalogue: Array<ListedLesson>;
  faults: Array<string>;
  letters: "GS" | "KR";
  query: string;
  problem?: string;
};

export type ListedStep = {
  id: string;
  title: string;
  query: string;
};

export type LessonOutline = {
  id: string;
  title: string;
  digest: string;
  credit: string;
  steps: Array<ListedStep>;
  numbered: Array<string>;
};

export type MathPart = {
  mathml: string;
};

export type TagPart = {
  tag: "strong" | "em" | "ul" | "ol" | "li" | "a";
  parts: Array<string | MathPart | TagPart>;
  href: string;
  start: number;
};

export type ComingStep = {
  title: string;
  words: Array<string | MathPart | TagPart>;
};

export type ChallengeOffer = {
  text: Array<string | MathPart | TagPart>;
  may_change: Array<string>;
  solution: Record<string, any> | null;
};

export type StepSetup = {
  lab: string;
  state: Record<string, any>;
  picture: string;
};

export type StepWalk = {
  topic: string;
  until: string;
};

export type OpenedStep = {
  id: string;
  title: string;
  text: Array<string | MathPart | TagPart>;
  question: Array<string | MathPart | TagPart>;
  choices: Array<Array<string | MathPart | TagPart>>;
  answer: number;
  replies: Array<Array<string | MathPart | TagPart>>;
  number_asked: string;
  walk: StepWalk | null;
  why: Array<string | MathPart | TagPart>;
  tip: Array<string | MathPart | TagPart>;
  notes: Array<string | MathPart | TagPart>;
  coming: ComingStep | null;
  table: Array<Array<string>>;
  source: string;
  lesson: LessonOutline;
  number: number;
  previous: string | null;
  query: string;
  next: string | null;
  setup: StepSetup | null;
  glossary: Array<Term>;
  challenge: ChallengeOffer | null;
};

export type StepAnswer = {
  step: OpenedStep;
  letters: "GS" | "KR";
};

export type Printout = {
  html: string;
};

export type Code = {
  qr: string;
};

export type Marked = {
  right: boolean;
  slips: Array<string>;
  words: Array<string | MathPart | TagPart>;
};

export type Attempt = {
  stage: number;
  checked: Record<string, string>;
  picked: Record<string, string>;
  hints: Record<string, number>;
};

export type Provocation = {
  slip: string;
  seed: number;
};

export type HomeworkOrder = {
  topics: Array<string>;
  variants: number;
  level: number;
  seed: number;
};

export type HomeworkSoFar = {
  share?: number;
  files?: Record<string, string>;
  remarks?: Array<string>;
  refusal?: string;
};

export type PracticeMessage = {
  language?: string;
  query?: string;
  seed?: number;
  attempt?: Attempt;
  size?: Array<number>;
  dark?: boolean;
  provoke?: Provocation;
  sheet?: boolean;
  homework?: HomeworkOrder;
};

export type Topic = {
  id: string;
  title: string;
  gist: string;
  lesson: string;
};

export type Level = {
  level: number;
  title: string;
};

export type Contents = {
  topics: Array<Topic>;
  levels: Array<Level>;
  slips: Record<string, string>;
  problem?: string;
};

export type PickRow = {
  label: string;
  options: Array<string>;
};

export type Blank = {
  key: string;
  label: string;
  colour: string;
  answer: string;
  picks: Array<PickRow>;
  outcome: "" | "right" | "given" | "follows" | "wrong" | "again";
  message: string;
  causes: Array<string>;
  hint: string;
  shown: Shown | null;
  shows_slip: boolean;
  shows_help: boolean;
};

export type StageDot = {
  question: string;
  outcome: "" | "right" | "wrong";
};

export type Sheet = {
  stage: number;
  stages: Array<StageDot>;
  title: string;
  question: string;
  blanks: Array<Blank>;
  formula: string;
  is_arithmetic: boolean;
  pictures: Array<SvgPicture>;
  wrong: boolean;
  slips: Array<string>;
  solved: boolean;
};

export type Exercise = {
  query: string;
  mode: "show" | "try" | "final";
  topic: string;
  title: string;
  level: number;
  catches: Array<string>;
  lab_link: string;
  given: Given;
  walk?: Walk;
  sheet?: Sheet;
};

export type Referral = {
  go: string;
};

export type FormulaSheet = {
  html: string;
};

export type LiveCase = {
  claim: string;
  lab: string;
  state: Record<string, any>;
  metrics: Array<string>;
};

export type CaseMessage = {
  lab: string;
  metrics: Array<string>;
  message: LabMessage;
};

export type IntuitionMessage = {
  language?: string;
  query?: string;
  labs?: Record<string, any>;
  width?: number;
  dark?: boolean;
  stop?: boolean;
  case?: CaseMessage;
};

export type ControlOption = {
  value: string;
  label: string;
};

export type Control = {
  kind: "menu" | "segments" | "answers" | "several" | "slider" | "toggle" | "text" | "lines";
  field: string;
  label: string;
  options: Array<ControlOption>;
};

export type Action = {
  label: string;
  changes: Record<string, string>;
};

export type ControlGroup = {
  title: string;
  layout: "whole" | "half" | "folded";
  controls: Array<Control>;
  actions: Array<Action>;
  note: string;
};

export type Part = {
  title?: string;
  html?: string;
  picture?: SvgPicture;
  case?: LiveCase;
  copyable?: string;
};

export type WorkSoFar = {
  share: number;
  words: string;
};

export type IntuitionSheet = {
  section: string;
  title: string;
  families: Array<ControlOption>;
  fields: Record<string, string>;
  query: string;
  groups: Array<ControlGroup>;
  parts: Array<Part>;
  working?: WorkSoFar;
  stopped?: boolean;
  problem?: string;
  is_broken_link?: boolean;
};

export type Written = {
  fields: Record<string, any>;
  source?: string;
};

export type Draft = {
  top: Written;
  steps: Array<Written>;
};

export type CheckDraft = {
  kind: "check";
  draft: Draft;
  at: number;
};

export type AskLab = {
  kind: "lab";
  step: Record<string, any>;
  message: LabMessage;
};

export type RecordState = {
  kind: "example" | "solution";
  step: Record<string, any>;
  state: Record<string, any>;
};

export type MakeStep = {
  kind: "step";
  address: string;
  file?: LessonFile | null;
};

export type OpenFile = {
  kind: "open";
  file: LessonFile;
};

export type SaveDraft = {
  kind: "save";
  draft: Draft;
};

export type Fault = {
  step: number;
  field: string;
  message: string;
};

export type Named = {
  value: string;
  label: string;
};

export type Quantity = {
  value: string;
  label: string;
  words: string;
};

export type Offer = {
  label: string;
  fields: Record<string, any>;
};

export type Menus = {
  numbers: Array<Quantity>;
  targets: Array<Quantity>;
  scores: Array<Named>;
  walks: Array<Named>;
  questions: Array<Offer>;
};

export type Checked = {
  faults: Array<Fault>;
  preview: OpenedStep | null;
  menus: Menus;
};

export type Saved = {
  toml: string;
  fragment: string;
  fragment_with_notes: string;
};

export type Board = {
  mentions: Array<string>;
  gold: Array<Array<string>>;
  system: Array<Array<string>>;
  numbers: Array<number>;
  pinned: Array<Array<string>> | null;
  drop_singletons: boolean;
  direction: "recall" | "precision" | "both";
  variant: "ceafm" | "ceafe";
  graphs: Array<string>;
  note: string;
  text: string;
  spans: Array<Array<number> | null>;
  example: string;
  gold_links: Array<Array<string>> | null;
  system_links: Array<Array<string>> | null;
  pinned_links: Array<Array<string>> | null;
  more: boolean;
  beside: string;
  letters: "GS" | "KR";
  heads: Record<string, Array<number>>;
  match: "exact" | "head" | "partial";
  rank: number;
};

export type BoardEditor = {
  entities: Record<string, EntityStyle>;
  system_names: Array<string>;
  neutral: string;
  passage: Passage;
  partners: Record<string, string>;
  typed: TypedBoard;
};

export type EntityStyle = {
  name: string;
  colour: string;
  repeats_colour: boolean;
};

export type Passage = {
  text: string;
  parts: Array<string | MarkedMention>;
  system_parts: Array<string | MarkedMention> | null;
};

export type MarkedMention = {
  mention: string;
  parts: Array<string | MarkedMention>;
};

export type TypedBoard = {
  gold: string;
  system: string;
};

export type OrdinalState = {
  names: Array<string>;
  sizes: Array<number>;
  values: Array<number>;
  gold: number;
  predicted: number;
  view: "one" | "system" | "belief";
  pinned: Array<number> | null;
  matrix: Array<Array<number>> | null;
  pinned_matrix: Array<Array<number>> | null;
  pinned_values: Array<number> | null;
  reference: Array<number> | null;
  edit_as: "items" | "labels" | "matrix";
  graphs: Array<string> | null;
  note: string;
  example: string;
  more: boolean;
  belief: Array<number> | null;
  task: string;
  items: Array<Array<number>> | null;
  pinned_items: Array<Array<number>> | null;
};

export type OrdinalEditor = {
  columns: DrawnColumns | null;
  colours: Array<string>;
  neutral: string;
  typed: Record<string, string>;
  shows_values: boolean;
  shows_reference: boolean;
  most_labels: number;
  most_columns: number;
  most_weight: number;
};

export type DrawnColumns = {
  across: number;
  rows: number;
  items_in_a_row: number;
  legend: string;
  live: DrawnSide;
  pinned: DrawnSide | null;
};

export type DrawnSide = {
  columns: Array<SvgPicture>;
  strip: SvgPicture;
  share: string;
};

export type TypeClusters = {
  kind: "type";
  gold: string;
  system: string;
};

export type AddMention = {
  kind: "add";
  name: string;
};

export type RenameMention = {
  kind: "rename";
  old: string;
  name: string;
};

export type PasteText = {
  kind: "paste";
  text: string;
};

export type MarkWords = {
  kind: "mark";
  start: number;
  end: number;
};

export type BoardEdit = TypeClusters | AddMention | RenameMention | PasteText | MarkWords;

export type SetEntry = {
  kind: "set";
  field: "names" | "sizes" | "values" | "reference";
  at: number;
  text: string;
};

export type SetCount = {
  kind: "count";
  gold: number;
  predicted: number;
  text: string;
};

export type ChooseView = {
  kind: "view";
  view: "one" | "system" | "belief";
};

export type AddClass = {
  kind: "add";
};

export type RemoveClass = {
  kind: "remove";
  at: number;
};

export type TypeClasses = {
  kind: "type";
  fields: TypedClasses;
};

export type TypedClasses = {
  names?: string;
  sizes?: string;
  values?: string;
  matrix?: string;
};

export type OrdinalEdit = SetEntry | SetCount | ChooseView | AddClass | RemoveClass | TypeClasses;
