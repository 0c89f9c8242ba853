import { createStore } from "zustand";

import { http } from "@/api/client";
import { messageOf } from "@/api/errors";
import { Socket, type Status } from "@/api/socket";

import type { Game, Gloss, Message, MessageOf, Row, Rules } from "./messages";

export interface Offer {
  utterance: string;
  revision: number;
  candidates: Row[];
  index: number;
}

interface MatchState {
  status: Status;
  game?: Game;
  rules?: Rules;
  words: Gloss[];
  text: string;
  offer?: Offer;
  /** What came of the last request. */
  outcome?: MessageOf<"picked"> | { type: "error"; message: string };
  busy: boolean;
}

/** The player's side of their game: the socket, the words being typed, and the result in view. */
export class Match {
  readonly store = createStore<MatchState>(() => ({ status: "connecting", words: [], text: "", busy: false }));
  private socket?: Socket<Message>;

  /** Returns how to disconnect. */
  connect() {
    const socket = new Socket<Message>("/ws/stacks/", {
      onMessage: (message) => this.receive(message),
      onStatus: (status) => this.store.setState({ status }),
      isRefused: () =>
        http.GET("/api/session/").then(
          ({ data }) => !data?.user,
          () => false,
        ),
    });
    this.socket = socket;
    return () => socket.close();
  }

  type = (text: string) => this.store.setState({ text, offer: undefined });
  dismiss = () => this.store.setState({ offer: undefined });

  /** Asks about the words typed, or picks the result in view. */
  submit = () => {
    const { text, offer } = this.store.getState();
    if (offer) return this.pick(offer.candidates[offer.index]!);
    void this.attempt(async () => {
      const reply = await this.ask<"candidates">({ type: "query", utterance: text });
      if (this.store.getState().text === text) this.store.setState({ offer: { ...reply, utterance: text, index: 0 } });
    });
  };

  step = (by: number) => {
    const { offer } = this.store.getState();
    if (offer?.candidates[offer.index + by]) this.store.setState({ offer: { ...offer, index: offer.index + by } });
  };

  pick = (result: Row) => {
    const { utterance, revision } = this.store.getState().offer!;
    void this.attempt(async () => {
      const outcome = await this.socket!.request<MessageOf<"picked">>({ type: "pick", utterance, result, revision });
      this.store.setState(({ text }) => ({ outcome, text: text === utterance ? "" : text }));
    });
  };

  undo = () => this.attempt(() => this.socket!.request({ type: "undo" }));
  share = (shares: boolean) => this.ask({ type: "share", shares });

  reset = async (learner: string, warm: boolean) => {
    await this.socket!.request({ type: "reset", learner, warm });
    this.store.setState({ text: "", outcome: undefined });
  };

  private receive(message: Message) {
    if (message.type === "glossary") this.store.setState({ words: message.words });
    if (message.type === "state") this.store.setState({ rules: message.rules });
    if ("game" in message && message.game.revision !== this.store.getState().game?.revision) {
      this.store.setState({ game: message.game, offer: undefined });
      // It is only an aid, and the next change asks again.
      if (message.type !== "candidates") this.ask({ type: "glossary" }).catch(() => {});
    }
  }

  private ask<Type>(request: object) {
    return this.socket!.request<MessageOf<Type>>(request, { repeatable: true });
  }

  /** One at a time, so that a key held down makes one move. */
  private async attempt(work: () => Promise<unknown>) {
    if (this.store.getState().busy) return;
    this.store.setState({ busy: true, outcome: undefined });
    try {
      await work();
    } catch (error) {
      this.store.setState({ outcome: { type: "error", message: messageOf(error) } });
    }
    this.store.setState({ busy: false });
  }
}
