interface ErrorBody {
  code?: string;
  message?: string;
  fields?: Record<string, string[]>;
}

/** The server's refusal of an HTTP or socket request. A socket's has status 0. */
export class ApiError extends Error {
  readonly code: string;
  readonly fields: Record<string, string>;

  constructor(
    readonly status: number,
    { code = "failed", message = `The server could not answer (error ${status}).`, fields = {} }: ErrorBody,
  ) {
    super(message);
    this.code = code;
    this.fields = Object.fromEntries(Object.entries(fields).map(([name, texts]) => [name, [texts].flat().join(" ")]));
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof ApiError && error.status === status;
}
