import type { Lab } from "./lab/lab.js";
import type * as Messages from "./messages.js";

/** All that a page knows of the place where it runs. A new host implements this, in hosts/. */
export interface Host<Message = any, Reply = any> {
  /** Aborts when the page is taken down. Every listener outside the page's own nodes must end with it. */
  signal: AbortSignal;
  /** Sends a message to Python. It survives a lost connection, but a newer one may take its place. */
  ask(message: Message): Promise<Reply>;
  /** Where Python may be long in coming: a lesson's message that takes no other's place, and outlasts its page. */
  askAside?(message: Message): Promise<Reply>;
  /** Calls `revised` if the last message is answered again, because something outside the page has changed. */
  watchRevisedReplies?(revised: (reply: Reply) => void): void;
  /** Present while the host may give provisional views. It resolves when Python can answer. */
  pythonLoading?: Promise<void>;
  /** Whether Python serves this visitor alone, so that asking ahead costs nobody else. */
  isLocal?: boolean;
  /** Whether it is in a frame of another site's page, and so has no navigation. */
  embedded?: boolean;
  /** Whether the host has no other page to go to, and no screen to present on. */
  isAlone?: boolean;
  address: Address;
  /** Calls `changed` now, and whenever the theme changes. */
  watchTheme(changed: (dark: boolean) => void): void;
  /** For rows of figures. The labs and lessons do without it. */
  loadPlotly?(): Promise<Plotly>;
  /** Whether keys pressed anywhere are meant for this page. If not, it gets those pressed inside it. */
  hasKeyboard: boolean;
  /** JSON that outlasts a reload, for this page alone. */
  memory: Memory;
  /** The same, but shared by the browser's tabs, and kept when they close. */
  lasting: Memory;
  /** That of another page. */
  lastingOf?(page: string): Memory;
  /** Why Python may not be answering. */
  whenSilent?(): string;
  /** Tells the host what a lab holds, for its other pages to use. */
  publish?(contents: Pick<Messages.LabMessage, "state" | "requests">): void;
  /** What a lab last published, in this tab or else in any. */
  labContents?(lab: string): unknown;
  /** Hides or shows the host's own navigation. */
  setPresenting?(on: boolean): void;
  /** An empty second window, which closes with this page. Null if the browser blocks it. */
  openWindow?(): Window | null;
  /** Lets the user pick a document from files. Its board arrives as a query, through `address.watch`. */
  openFiles?(): void;
}

export interface Memory {
  read(name: string): any;
  /** False if it will last only as long as this visit. */
  write(name: string, value: unknown): boolean | void;
  /** Calls `changed` when another tab has written. */
  watch?(changed: () => void, signal: AbortSignal): void;
}

/** Queries have no leading question mark. */
export interface Address {
  /** Calls `open` with the first query, and then with each that this page did not write. */
  watch(open: (query: string, madeByHost?: boolean) => void): void;
  /** With `push`, Back returns to the query before. */
  write(query: string, push?: boolean, fragment?: string): void;
  /** What follows the #, where the host has an address bar. */
  readonly fragment?: string;
  /** To share. It has no language, which is each visitor's own. */
  link(query: string): string;
  /** A link or an address for this visitor to open, in any language that they have asked for. */
  forVisitor(address: string): string;
  /** Where this host has one of Python's addresses, such as "./ordinal?sizes=1,2". */
  resolve(address: string): string;
}

export type Figure = Record<string, any>;

export interface Plotly {
  react(node: HTMLElement, data: unknown, layout: unknown, config: object): void;
  purge(node: HTMLElement): void;
  toImage(figure: Figure, options: object): Promise<string>;
}

export interface LabTypes {
  state: Record<string, any>;
  edit: { kind: string };
  editor: unknown;
}
export type CorefTypes = { state: Messages.Board; edit: Messages.BoardEdit; editor: Messages.BoardEditor };
export type OrdinalTypes = { state: Messages.OrdinalState; edit: Messages.OrdinalEdit; editor: Messages.OrdinalEditor };

export type Request<T extends LabTypes> = T["edit"] | Messages.OpenLink | Messages.OpenCase | Messages.OpenExample;
export type ViewOf<T extends LabTypes> = Omit<Messages.View, "editor"> & { editor: T["editor"] };
export type LabReply = Messages.Answer | Messages.Refusal;

/** What differs between the labs. */
export interface LabDefinition<T extends LabTypes> {
  name: string;
  drawEditor(lab: Lab<T>): void;
  lift(element: HTMLElement, lab: Lab<T>): Held<T["state"]>;
  /** Null where nothing can be pinned. */
  isPinned(state: T["state"]): boolean | null;
  pin(state: T["state"], on: boolean): Partial<T["state"]>;
  /** What can be done to the editor, said when there is nothing else to say. */
  hint(lab: Lab<T>): string;
  /** In the lesson editor, while an author's own case is half made. */
  nextToDo?(lab: Lab<T>): string;
  /** The controls that are always on show, and those behind More. */
  tools(lab: Lab<T>): { common: Child; rare: Child };
  /** The ways to type a case of one's own, for the lesson editor. */
  ownCase(lab: Lab<T>): Child;
  /** What `tools` depends on. They are rebuilt when it changes. */
  toolFacts(state: T["state"]): unknown;
  editorSwitches?(lab: Lab<T>): Messages.Switch[];
}

export interface Destinations<State> {
  /** The target that it is in. */
  home: string;
  /** The edit for each target that would change something. */
  options: Record<string, Partial<State>>;
}

/** Something that has been picked up. */
export interface Held<State> extends Destinations<State> {
  /** The data-key to focus after the drop. */
  key: string;
  hint: string;
  name: string;
  actions?: Array<[english: string, act: () => void]>;
}

export type Child = Node | string | number | boolean | null | undefined | Child[];

export type Attributes = {
  [Type in keyof HTMLElementEventMap as `on${Type}`]?: (event: HTMLElementEventMap[Type]) => unknown;
} & {
  class?: string | false | null | Array<string | false | null>;
  style?: Record<string, string | number>;
  [name: string]: unknown;
};

type Tagged<Tag> = Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement;
export type ElementFor<Selector> = Tagged<Selector extends `${infer Tag}.${string}` ? Tag : Selector>;
