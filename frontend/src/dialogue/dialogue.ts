import { createStore } from "zustand";

import { ApiError, messageOf } from "@/api/errors";

import { History } from "./history";
import type { Candidate, Completion, Diagnosis, Proposal } from "./messages";
import type { Session, View } from "./session";

const CANDIDATES_AT_A_TIME = 5;
export const MOST_CANDIDATES = 50;
const MOST_COMPLETIONS = 5;
/** Completions wait for a pause, so that they never stand between a keystroke and its preview. */
const COMPLETION_PAUSE_MS = 120;

interface Question {
  utterance: string;
  count: number;
  revision: number;
}

export interface Answer<Changes> extends Question {
  candidates: Candidate<Changes>[];
  more: boolean;
  diagnosis: Diagnosis | null;
  /** Why the server would not answer, such as a limit. */
  refusal: string | null;
}

export interface DialogueState<Changes> {
  text: string;
  /** The latest answer. While a query is out, it is for slightly earlier text. */
  answer: Answer<Changes> | null;
  completions: Completion[];
  /** The place, among candidates and then completions, that the builder has stepped to. */
  chosen: number | null;
  /** Commands that were entered and are not yet acknowledged. */
  sending: string[];
  error: string | null;
  /** The guess that was just accepted, whose wording can become a phrase. */
  offer: { typed: string; guess: string } | null;
  /** The rules that finishing would make, while the author looks them over. */
  proposals: Proposal[] | null;
  /** The last definition finished, with fresh examples of its rules. */
  lesson: { phrase: string; examples: string[] } | null;
}

/** The candidate to preview: the one stepped to, or else the first. */
export function previewed<Changes>({ answer, chosen }: DialogueState<Changes>): Candidate<Changes> | undefined {
  return answer?.candidates[chosen ?? 0];
}

function notUnderstood(utterance: string) {
  const message = `“${utterance}” is not understood yet. Say it another way, or teach it.`;
  return new ApiError(0, { code: "not_understood", message });
}

/** A builder's side of the conversation: typing, choosing and teaching. It knows nothing of any one world. */
export class Dialogue<Changes = unknown> {
  readonly store;
  readonly history;
  private box?: HTMLElement;
  private count = CANDIDATES_AT_A_TIME;
  private asking = false;
  private completing = 0;
  private lastTask: Promise<unknown> = Promise.resolve();

  constructor(readonly session: Session<Changes>) {
    this.history = new History(`build-${session.buildId}`);
    this.store = createStore<DialogueState<Changes>>(() => ({
      text: this.history.draft,
      answer: null,
      completions: [],
      chosen: null,
      sending: [],
      error: null,
      offer: null,
      proposals: null,
      lesson: null,
    }));
    session.listen((message) => {
      const { answer } = this.state;
      // A new phrase may be the very one in the box, but a list that is being stepped through must hold still.
      if (message.type === "taught" && answer && this.state.chosen === null)
        this.store.setState({ answer: { ...answer, revision: -1 } });
      if (message.type !== "candidates") void this.refresh();
    });
  }

  get state() {
    return this.store.getState();
  }

  private get question(): Question {
    return { utterance: this.state.text.trim(), count: this.count, revision: this.session.revision };
  }

  private get upToDate(): boolean {
    const [{ answer }, { utterance, count, revision }] = [this.state, this.question];
    return answer?.utterance === utterance && answer.count === count && answer.revision === revision;
  }

  attach(box: HTMLElement) {
    this.box = box;
    this.focus();
  }

  /** Returns to the command box. A touch screen only shows it, as focus would throw a keyboard over the world. */
  focus = () => {
    this.box?.scrollIntoView({ block: "nearest" });
    if (!matchMedia("(pointer: coarse)").matches) this.box?.focus({ preventScroll: true });
  };

  type(text: string) {
    this.history.leave();
    this.show(text);
  }

  /** Puts text in the box for the builder to look at, change or accept. */
  suggest(text: string) {
    this.type(text);
    this.focus();
  }

  /** Asks again, as the same words may now mean something else. */
  look(view: View) {
    this.session.view = view;
    this.session.revision += 1;
    void this.refresh();
  }

  recall(by: number) {
    this.show(this.history.step(by));
  }

  clear() {
    this.history.add(this.question.utterance);
    this.type("");
  }

  choose(chosen: number) {
    this.store.setState({ chosen });
  }

  /** Steps through candidates and completions, asking for more candidates on passing the last. */
  step(by: number) {
    const { answer, completions, chosen } = this.state;
    if (!answer) return;
    const { candidates, more } = answer;
    const next = (chosen ?? (candidates[0]?.guess === null ? 0 : -1)) + by;
    if (by > 0 && next === candidates.length && more && this.count < MOST_CANDIDATES) this.askForMore(next);
    else this.choose(Math.max(0, Math.min(next, candidates.length + completions.length - 1)));
  }

  askForMore(chosen = this.state.chosen) {
    this.count = Math.min((this.state.answer?.count ?? 0) + CANDIDATES_AT_A_TIME, MOST_CANDIDATES);
    this.store.setState({ chosen });
    void this.refresh();
  }

  /** Enter. Only a candidate for exactly this text is accepted, and a guess only once it has been chosen. */
  submit() {
    const { answer, completions, chosen, sending } = this.state;
    const { utterance } = this.question;
    if (!utterance) return;
    const stale = chosen === null && (sending.length > 0 || !this.upToDate);
    if (answer?.utterance !== utterance || answer.refusal || stale) {
      this.clear();
      return void this.run(utterance);
    }
    const candidate = previewed(this.state);
    const completion = chosen !== null && this.upToDate && completions[chosen - answer.candidates.length];
    if (completion) this.type(completion.text);
    else if (candidate?.guess && chosen === null) this.choose(0);
    else if (candidate) this.accept(candidate);
    else {
      this.store.setState({ error: notUnderstood(utterance).message });
      // The answer is already on show. This only lets the server count the words as said.
      void this.session.query(utterance, { draft: false }).catch(() => {});
    }
  }

  accept(candidate: Candidate<Changes>) {
    const { utterance } = this.state.answer!;
    this.clear();
    void this.enter(utterance, async () => candidate);
  }

  /** Accepts the first exact reading of a command without waiting for a look at it. */
  run(utterance: string) {
    return this.enter(utterance, async () => {
      const { candidates } = await this.session.query(utterance, { draft: false });
      if (!candidates.length) throw notUnderstood(utterance);
      return candidates.find((candidate) => !candidate.guess);
    });
  }

  /** Starts defining what is in the box, or with the box empty makes the last guess's wording a phrase. */
  teach() {
    const [{ utterance }, { offer }] = [this.question, this.state];
    if (utterance) {
      this.clear();
      void this.perform(() => this.session.define(utterance), utterance);
    } else if (offer) {
      void this.perform(async () => {
        await this.session.define(offer.typed, 1);
        await this.session.finish();
      });
    }
  }

  review = () => this.perform(async () => this.store.setState({ proposals: (await this.session.propose()).proposals }));
  closeReview = () => this.store.setState({ proposals: null });
  cancel = () => this.perform(this.session.cancel);
  undo = () => this.perform(this.session.undo);
  redo = () => this.perform(this.session.redo);

  async finish(drop: string[]) {
    const { phrase } = this.session.store.getState().seat.definitions.at(-1)!;
    const examples = this.state.proposals!.filter(({ key }) => !drop.includes(key)).map(({ example }) => example);
    await this.session.finish(drop);
    this.store.setState({ proposals: null, lesson: { phrase, examples } });
  }

  private show(text: string) {
    this.history.draft = text;
    this.count = CANDIDATES_AT_A_TIME;
    this.store.setState({ text, chosen: null, error: null, ...(!text.trim() && { answer: null, completions: [] }) });
    // A space at the end changes what can follow, and not the answer.
    if (this.upToDate) this.completeSoon();
    else clearTimeout(this.completing);
    void this.refresh();
  }

  /** Asks until the answer is for what the box now holds, with one query out at a time. */
  private async refresh() {
    if (this.asking) return;
    this.asking = true;
    while (this.question.utterance && !this.upToDate) {
      const answer = await this.ask(this.question);
      if (!this.question.utterance) break;
      const { completions, chosen, answer: last } = this.state;
      const nearest = answer.diagnosis?.nearest.slice(0, MOST_COMPLETIONS) ?? [];
      const sameChoice = last?.utterance === answer.utterance && chosen !== null && chosen < answer.candidates.length;
      this.store.setState({
        answer,
        completions: completions.length ? completions : nearest,
        chosen: sameChoice ? chosen : null,
        // Somebody may have taught the words that were just turned down.
        ...(last?.utterance === answer.utterance && last.diagnosis && !answer.diagnosis && { error: null }),
      });
      this.completeSoon();
    }
    this.asking = false;
  }

  private async ask(question: Question): Promise<Answer<Changes>> {
    try {
      const { candidates, more, diagnosis } = await this.session.query(question.utterance, { count: question.count });
      return { ...question, candidates, more, diagnosis, refusal: null };
    } catch (error) {
      return { ...question, candidates: [], more: false, diagnosis: null, refusal: messageOf(error) };
    }
  }

  private completeSoon() {
    clearTimeout(this.completing);
    this.completing = setTimeout(() => void this.complete(), COMPLETION_PAUSE_MS);
  }

  private async complete() {
    const { text, answer } = this.state;
    // To carry on from what was refused would only be refused too.
    if (answer?.refusal) return this.store.setState({ completions: [] });
    const found = await this.session.complete(text).catch(() => ({ completions: [] }));
    if (text !== this.state.text) return;
    const all = [...found.completions, ...(answer?.diagnosis?.nearest ?? [])];
    const fresh = all.filter(
      (each, index) => each.text !== text.trim() && all.findIndex(({ text }) => text === each.text) === index,
    );
    this.store.setState({ completions: fresh.slice(0, MOST_COMPLETIONS) });
  }

  private async enter(utterance: string, find: () => Promise<Candidate<Changes> | undefined>) {
    this.store.setState(({ sending }) => ({ sending: [...sending, utterance] }));
    await this.perform(async () => {
      const candidate = await find();
      if (!candidate) {
        if (!this.state.text) return this.type(utterance);
        throw notUnderstood(utterance);
      }
      await this.session.accept(candidate.preview);
      if (candidate.guess) this.store.setState({ offer: { typed: utterance, guess: candidate.guess } });
    }, utterance);
    this.store.setState(({ sending }) => ({ sending: sending.slice(1) }));
  }

  /** Runs tasks in the order asked for. One that fails says why, and gives back the words taken from the box. */
  private perform(task: () => Promise<unknown>, words = "") {
    this.lastTask = this.lastTask.then(async () => {
      this.store.setState({ error: null, offer: null });
      try {
        await task();
      } catch (error) {
        if (!this.state.text) this.type(words);
        this.store.setState({ error: messageOf(error) });
      }
    });
    return this.lastTask;
  }
}
