/**
 * Where the table stood on the screen that gave a command. A command frame that has it is refused once the table has
 * moved on, and its refusal is final: a screen may have several copies on their way, and shows the first answer.
 */
export interface Seen {
  readonly restarts: number;
  /** Left out when the command still makes sense in a later draw. */
  readonly round?: number;
  /** Set when an earlier copy may be on its way. A refusal is then saved, so that it is final on every server. */
  readonly again?: true;
  /**
   * The command that the screen gave just before, while that has no answer; `token` if it had another. Until it is
   * accepted or refused for good, this one gets `out-of-order`.
   */
  readonly after?: { readonly id: string; readonly token?: string };
}
