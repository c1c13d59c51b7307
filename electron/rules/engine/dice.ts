import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'
import { type Dice, type DieKind, type Faces, faultIn, formatFaces, type Roll } from '#shared/dice'
import { Refusal } from '#shared/refusal'
import type { Total } from '#shared/total'
import { counted } from '#shared/words'
import type { Situation } from './modifier'
import type { Ruleset, World } from './ruleset'
import type { SpokenFor } from './sharing'
import { adjusted, reckon, term, total } from './total'

/** Whole numbers from `min` to `max`, both included. */
export type Random = (min: number, max: number) => number

/** FNV-1a, to turn a worded seed into the generator's number. */
const hash = (text: string): number =>
  [...text].reduce((sum, letter) => Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 0x01000193), 0x811c9dc5)

export const seeded = (seed: string): Random => {
  const generator = mersenne(hash(seed))
  return (min, max) => uniformInt(generator, min, max)
}

const throwFaces = (kind: DieKind, dice: number, random: Random): Faces => {
  const faces = Array.from({ length: dice }, () => (kind === 'd6' ? random(1, 6) : random(0, 9)))
  if (kind === 'stress' || kind === 'quality') while (faces.at(-1) === 1) faces.push(random(0, 9))
  return faces
}

/**
 * One entry's dice: those typed at the table, and the rest from a seed. Each purpose has its own
 * stream, so typing one die changes no other. Without a seed nothing is rolled, as in a plan.
 */
export class DiceRoller {
  constructor(
    private readonly typed: Dice = {},
    private readonly seed?: string,
    readonly rolls: Roll[] = [],
    private readonly prefix = '',
  ) {}

  /** For one of an entry's several rolls. Its purposes are kept under this name. */
  part(name: string): DiceRoller {
    return new DiceRoller(this.typed, this.seed, this.rolls, `${this.prefix}${name}.`)
  }

  /** For a reroll: whatever is not typed falls anew. */
  again(): DiceRoller {
    return new DiceRoller(this.typed, this.seed && `${this.seed}/again`, this.rolls, this.prefix)
  }

  faces(within: string, label: string, kind: DieKind, dice = 1): Faces | null {
    const purpose = this.prefix + within
    const typed = this.typed[purpose]
    const fault = typed && faultIn(typed, kind)
    if (typed && fault) throw new Refusal(`${label}: "${formatFaces(typed)}" cannot be thrown. ${fault}`)
    if (typed?.length === 0) throw new Refusal(`${label}: type the face of each die.`)
    if (typed && kind === 'd6' && typed.length !== dice)
      throw new Refusal(`${label}: type ${counted(dice, 'face')}, one for each die.`)
    const faces =
      typed ?? (this.seed === undefined ? null : throwFaces(kind, dice, seeded(`${this.seed}/${purpose}`)))
    this.rolls.push({ purpose, label, kind, faces: faces ?? [], typed: typed !== undefined })
    return faces
  }

  /** The faces used, as the entry stores them. */
  get used(): Dice {
    return Object.fromEntries(
      this.rolls
        .filter(({ purpose, faces }) => faces.length && purpose.startsWith(this.prefix))
        .map(({ purpose, faces }) => [purpose.slice(this.prefix.length), faces]),
    )
  }
}

/** A 0 is ten, except as the first face of a stress die. Each 1 before it doubles the last face. */
export const dieValue = (rules: Ruleset, kind: DieKind, faces: Faces, situation: Situation = {}): Total => {
  if (kind === 'd6') {
    const label = `${faces.length}d6`
    const sum = faces.reduce((all, face) => all + face, 0)
    return total(label, [term(`${label} (${formatFaces(faces)})`, sum)])
  }
  const ones = faces.length - 1
  const last = faces.at(-1) || (kind === 'stress' && ones === 0 ? 0 : 10)
  const label = `${kind === 'simple' ? 'Simple' : kind === 'stress' ? 'Stress' : 'Quality'} die`
  return reckon(rules, 'die', total(label, [term(`${label} (${formatFaces(faces)})`, last * 2 ** ones)]), {
    who: situation.who,
    subjects: situation.subjects,
    tags: [kind, ...(situation.tags ?? [])],
    figures: { ones },
  })
}

export interface Throw {
  purpose: string
  label: string
  kind: Exclude<DieKind, 'botch'>
  /** How many six-sided dice. */
  count?: number
  botchDice?: number
  /** The GM may call for more or fewer botch dice than the rules do, so a miscount only warns. */
  warn?: (text: string) => void
  situation?: Situation
}

export interface Rolled {
  die: Total
  botches: number
  /** A stress die began with a 0, botch or no botch. */
  zero?: boolean
}

/** Throws one die, and its botch dice if it calls for them. Null while it is only planned. */
export const roll = (
  { rules, dice }: { rules: Ruleset; dice: DiceRoller },
  { purpose, label, kind, count, botchDice = 0, warn, situation }: Throw,
): Rolled | null => {
  const faces = dice.faces(purpose, label, kind, count)
  if (!faces) return null
  const threatens = kind === 'stress' && faces[0] === 0 && botchDice > 0
  const botchLabel = `${label}: ${counted(botchDice, 'botch die', 'botch dice')}`
  const botchFaces = threatens ? dice.faces(`${purpose}.botch`, botchLabel, 'botch', botchDice) : []
  if (!botchFaces) return null
  if (threatens && botchFaces.length !== botchDice)
    warn?.(`${botchLabel} by the rules, and ${botchFaces.length} thrown.`)
  return {
    die: dieValue(rules, kind, faces, situation),
    botches: botchFaces.filter((face) => face === 0).length,
    ...(kind === 'stress' && faces[0] === 0 ? { zero: true } : {}),
  }
}

/** A guided roll that meets this shows what it has so far, and waits for the die. */
export class Unthrown extends Refusal {}

/** A throw that an outcome cannot do without. */
export const mustRoll = (context: { rules: Ruleset; dice: DiceRoller }, wanted: Throw): Rolled => {
  const rolled = roll(context, wanted)
  if (!rolled) throw new Unthrown(`${wanted.label} has not been thrown.`)
  return rolled
}

/** A botch caps a total at 0; it does not raise a lower one. */
export const afterBotches = (sum: Total, botches: number): Total =>
  botches ? adjusted(sum, [{ label: 'Botch', max: 0 }]) : sum

/** The World in which an entry is being worked out. */
export interface Context extends World {
  /** The entry's id, from which whatever it makes takes its own. */
  id: number
  dice: DiceRoller
  spokenFor?: SpokenFor
}
