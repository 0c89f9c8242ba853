import { createStore } from "zustand";

import { http, noticeLogout } from "@/api/client";
import { hasStatus } from "@/api/errors";
import { Socket, type Status } from "@/api/socket";

import type { BuildRef, Message, MessageOf, Seat } from "./messages";

/** The page's copy of a world, which a session keeps up to date. */
export interface Mirror<Changes> {
  reset(world: unknown): void;
  /** Unless they are the builder's `own`, the changes hold somebody else's selection. */
  apply(changes: Changes, own: boolean): void;
}

export type View = { showing?: string; pointing?: string };

export interface SessionState {
  status: Status;
  build: BuildRef | null;
  seat: Seat;
  /** How many changes have been made to the build. */
  version: number;
}

/** One builder's live connection to one build. */
export class Session<Changes> {
  readonly store = createStore<SessionState>(() => ({
    status: "connecting",
    build: null,
    seat: { definitions: [], recent: [], can_undo: false, can_redo: false },
    version: 0,
  }));
  /** Goes up whenever the world changes, which makes earlier candidates stale. */
  revision = 0;
  /** What the builder has on screen, for a world in which that decides what words mean. */
  view: View = {};
  private socket?: Socket<Message<Changes>>;
  private readonly listeners = new Set<(message: Message<Changes>) => void>();

  constructor(
    readonly buildId: number,
    private readonly mirror: Mirror<Changes>,
  ) {}

  /** Returns how to disconnect. */
  connect() {
    const socket = new Socket<Message<Changes>>(`/ws/builds/${this.buildId}/`, {
      onMessage: (message) => this.receive(message),
      onStatus: (status) => this.store.setState({ status }),
      isRefused: () =>
        http.GET("/api/builds/{id}/", { params: { path: { id: this.buildId } } }).then(
          () => false,
          (error) => noticeLogout(error) || hasStatus(error, 404),
        ),
    });
    this.socket = socket;
    return () => socket.close();
  }

  /** Hears every reply and all news, once the mirror has it. Returns how to stop. */
  listen(listener: (message: Message<Changes>) => void) {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** A draft, which is what is still being typed, is not counted as an utterance. */
  query = (utterance: string, { count, draft = true, view }: { count?: number; draft?: boolean; view?: View } = {}) =>
    this.ask<"candidates">({ type: "query", utterance, count, draft, view: { ...this.view, ...view } });
  complete = (text: string) => this.ask<"completions">({ type: "complete", text });
  propose = () => this.ask<"proposals">({ type: "propose" });
  /** Repeatable, because the server applies a preview once however often it is accepted. */
  accept = (preview: string) => this.ask<"accepted">({ type: "accept", preview });

  define = (utterance: string, steps = 0) => this.send({ type: "define", utterance, steps });
  finish = (drop: string[] = []) => this.send({ type: "finish", drop });
  cancel = () => this.send({ type: "cancel" });
  undo = () => this.send({ type: "undo" });
  redo = () => this.send({ type: "redo" });

  /** Sends any request once. Changes in its reply reach the mirror. */
  send(request: { type: string } & Record<string, unknown>) {
    return this.socket!.request(request);
  }

  private ask<Type>(request: object) {
    return this.socket!.request<MessageOf<Type, Changes>>(request, { repeatable: true });
  }

  private receive(message: Message<Changes>) {
    if (message.type === "state") {
      this.mirror.reset(message.world);
      this.revision += 1;
      this.store.setState({ build: message.build });
    } else if ("changes" in message && message.changes) {
      this.mirror.apply(message.changes, message.type !== "built" || message.own);
      this.revision += 1;
    }
    if ("seat" in message) this.store.setState({ seat: message.seat });
    if ("version" in message) this.store.setState({ version: message.version });
    for (const listener of this.listeners) listener(message);
  }
}
