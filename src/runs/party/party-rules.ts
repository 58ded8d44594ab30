/** How a party plays a mode. By default each seat has a board of its own, and nothing else differs. */
export interface PartyRules {
  /** Set where nothing that a player does can change the level, except by taking a pickup. */
  readonly sharesBoard?: boolean;
  /** Instead of the mode's, where that teaches a control which a seat doesn't have. */
  readonly lesson?: readonly string[];
  /** Events about such a control, which are neither shown nor heard. */
  readonly unusedEvents?: readonly string[];
}

/** By the id of the mode. */
export type GameParty = Readonly<Partial<Record<string, PartyRules>>>;
