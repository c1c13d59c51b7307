import { DiceRoller } from '#rules/engine/dice'
import type { Dice, DieKind, Faces } from '#shared/dice'

/**
 * An entry's dice, for playing it again. None is thrown anew; but where the app rolled botch dice
 * and the rules now call for more or fewer, the handful is topped up or cut short.
 */
export class StoredDice extends DiceRoller {
  constructor(
    private readonly stored: Dice,
    /** The purposes that the app rolled. What was thrown at the table stays as it was. */
    private readonly byChance: ReadonlySet<string>,
    private readonly spare: string,
  ) {
    super(stored, spare)
  }

  override faces(purpose: string, label: string, kind: DieKind, dice = 1): Faces | null {
    const thrown = this.stored[purpose]
    if (kind === 'botch' && thrown && this.byChance.has(purpose)) {
      const more = new DiceRoller({}, this.spare).faces(purpose, label, kind, dice) ?? []
      this.stored[purpose] = more.map((face, place) => thrown[place] ?? face)
    }
    return super.faces(purpose, label, kind, dice)
  }
}
