import type { z } from 'zod'
import type { Resolved } from '#rules/engine/resolve'
import { Sandbox } from '#rules/game/sandbox'
import { GAME } from '#rules/assemble'
import type { Dice } from '#shared/dice'
import type { Input } from '#shared/entry'
import type { Total } from '#shared/total'

export type { Figures, Setting } from '#rules/game/sandbox'

export class Table extends Sandbox {
  constructor(setting = {}) {
    super(GAME, setting)
  }

  /** Plays an input and moves on a season. */
  spend(input: z.input<typeof Input>, dice: Dice = {}): Resolved {
    const resolved = this.play(input, dice)
    this.season++
    return resolved
  }
}

/** The experience that an entry gives one person, or everyone, by subject. */
export const gains = ({ account }: Resolved, who?: string) =>
  Object.fromEntries(
    account.gains.filter((gain) => !who || gain.who === who).map(({ subject, xp }) => [subject, xp]),
  )

export const warnings = ({ account }: Resolved) => account.warnings.map(({ text }) => text)

/** The first total of an entry whose label has these words. */
export const totalOf = ({ account }: Resolved, label: string): Total | undefined =>
  account.lines.flatMap(({ totals }) => totals).find((total) => total.label.includes(label))
