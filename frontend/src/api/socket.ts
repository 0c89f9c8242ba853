import { WebSocket } from "partysocket";

import { ApiError } from "./errors";

export type Status = "connecting" | "open" | "reconnecting" | "refused";

/** The close code for a connection that has lost its access. */
const FORBIDDEN = 4403;
/** With no reply for this long, the connection is taken to have died silently. */
const PATIENCE_MS = 20_000;
/** A request that breaks the connection whenever it is sent must not be sent for ever. */
const MOST_REPEATS = 3;

interface Waiting {
  text: string;
  repeatsLeft: number;
  resolve: (reply: never) => void;
  reject: (error: Error) => void;
}

export interface SocketOptions<Message> {
  /** Hears every message but errors, replies too, in the order of arrival. */
  onMessage: (message: Message) => void;
  onStatus: (status: Status) => void;
  /** A browser is not told why a handshake failed, so this asks over HTTP whether trying again is pointless. */
  isRefused: () => Promise<boolean>;
}

const disconnected = () =>
  new ApiError(0, { code: "disconnected", message: "The connection dropped. Check the result once it is back." });

/** Requests and replies over a websocket that reconnects. The server must open each connection with a `state`. */
export class Socket<Message extends { type: string }> {
  private readonly socket: WebSocket;
  private readonly waiting = new Map<number, Waiting>();
  private status: Status = "connecting";
  private lastId = 0;
  private watchdog = 0;

  constructor(
    path: string,
    private readonly options: SocketOptions<Message>,
  ) {
    this.socket = new WebSocket(location.origin.replace("http", "ws") + path, [], {
      minReconnectionDelay: 300 + 400 * Math.random(),
      maxReconnectionDelay: 5000,
      connectionTimeout: 10_000,
      maxEnqueuedMessages: 0,
    });
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = (event) => void this.lose(event.code);
  }

  /** A `repeatable` request does no harm if it arrives twice, so it outlives a lost connection. Others fail with it. */
  request<Reply extends Message>(message: object, { repeatable = false } = {}): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (this.status !== "open" && !repeatable) return reject(disconnected());
      const id = ++this.lastId;
      const text = JSON.stringify({ ...message, id });
      this.waiting.set(id, { text, repeatsLeft: repeatable ? MOST_REPEATS : 0, resolve, reject });
      if (this.status !== "open") return;
      this.socket.send(text);
      if (this.waiting.size === 1) this.watch();
    });
  }

  close() {
    this.status = "refused"; // So that a late request is not sent, and cannot make the watchdog reconnect.
    clearTimeout(this.watchdog);
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }

  private receive(message: Message & { id?: number | null; message?: string }) {
    const [oldest = 0] = this.waiting.keys();
    // Requests are answered in order, so an error about an unreadable one belongs to the oldest.
    const id = message.id ?? (message.type === "error" ? oldest : 0);
    const request = this.waiting.get(id);
    this.waiting.delete(id);
    if (message.type === "error") request?.reject(new ApiError(0, message));
    else {
      this.options.onMessage(message);
      request?.resolve(message as never);
    }
    if (message.type === "state" && this.status !== "open") {
      for (const { text } of this.waiting.values()) this.socket.send(text);
      this.become("open");
    }
    this.watch();
  }

  private watch() {
    clearTimeout(this.watchdog);
    if (this.waiting.size) this.watchdog = setTimeout(() => this.socket.reconnect(), PATIENCE_MS);
  }

  private async lose(code: number) {
    const wasOpen = this.status === "open";
    clearTimeout(this.watchdog);
    for (const [id, request] of wasOpen ? this.waiting : []) {
      if (request.repeatsLeft-- > 0) continue;
      this.waiting.delete(id);
      request.reject(disconnected());
    }
    this.become("reconnecting");
    if (code === FORBIDDEN || (!wasOpen && (await this.options.isRefused()))) {
      this.close();
      this.become("refused");
    }
  }

  private become(status: Status) {
    this.status = status;
    this.options.onStatus(status);
  }
}
