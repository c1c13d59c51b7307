declare module '#rules/engine/ruleset' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Tables extends OldTables {}
}

/** The figures that only the 3rd and 4th editions use. None is read from its core book, so each has a form. */
export interface OldTables {
  oldConfidence: { start: number; lostOn: 'failure' | 'botch' }
  twilightPoints: { final: number; firstPotion: number; potionYears: number; vimLevels: number }
  /** The steps that a 3rd edition text gives when it is above the score, and at least so many times it. */
  ladder: readonly { times: number; steps: number }[]
  /** The least score in Speak, once it has been typed in. */
  oldFluency: Record<'read' | 'write' | 'copy', number> | null
  /** The xp for Arts that an apprenticeship gives. */
  oldApprenticeship: { arts: number }
}

export const OLD_TABLES: OldTables = {
  oldConfidence: { start: 3, lostOn: 'failure' },
  twilightPoints: { final: 24, firstPotion: 1, potionYears: 20, vimLevels: 5 },
  ladder: [1, 2, 3].map((times) => ({ times, steps: times })),
  oldFluency: null,
  oldApprenticeship: { arts: 120 },
}

/** The steps of a ladder that a figure reaches against a score. */
export const stepsOn = (ladder: OldTables['ladder'], figure: number, score: number): number =>
  figure > score
    ? Math.max(0, ...ladder.filter(({ times }) => figure >= times * score).map(({ steps }) => steps))
    : 0
