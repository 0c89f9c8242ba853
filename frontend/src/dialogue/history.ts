const MOST_REMEMBERED = 200;

/** What was entered before and what is half typed, kept for as long as the tab lives. */
export class History {
  private readonly entries: string[];
  /** How far back the box is showing; 0 when it holds new text. */
  private depth = 0;

  constructor(private readonly key: string) {
    this.entries = JSON.parse(sessionStorage.getItem(`${key}:history`) ?? "[]");
  }

  get draft(): string {
    return sessionStorage.getItem(`${this.key}:draft`) ?? "";
  }

  set draft(text: string) {
    sessionStorage.setItem(`${this.key}:draft`, text);
  }

  get browsing(): boolean {
    return this.depth > 0;
  }

  add(text: string) {
    if (text && text !== this.entries.at(-1)) this.entries.push(text);
    sessionStorage.setItem(`${this.key}:history`, JSON.stringify(this.entries.slice(-MOST_REMEMBERED)));
  }

  /** The entry one older (1) or newer (-1) than the last shown. */
  step(by: number): string {
    this.depth = Math.max(0, Math.min(this.entries.length, this.depth + by));
    return this.entries[this.entries.length - this.depth] ?? "";
  }

  leave() {
    this.depth = 0;
  }
}
