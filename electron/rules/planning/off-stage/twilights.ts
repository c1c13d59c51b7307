import type { Random } from '#rules/engine/dice'
import type { Resolved } from '#rules/engine/resolve'
import { apply, xpIn } from '#rules/engine/state'
import { artsOf } from '#rules/game/magic/arts'
import { ARTS, type Form, FORMS, isForm } from '#shared/arts'
import { Refusal } from '#shared/refusal'
import { lastSeasonOf } from '#shared/season'
import { SEASON_DAYS } from '#shared/topics/casting'
import { signed } from '#shared/words'
import { shuffled } from './random'
import type { OffStageLife } from './life'

/** The Warping Points of a double botch, which call for Twilight. */
export const DOUBLE_BOTCH = 2

// prettier-ignore
const SCARS: Record<Form, [good: string, bad: string]> = {
  Animal: ['Small birds settle nearby', 'Dogs whine and slink away'],
  Aquam: ['Rain never wets the hair', 'Leaves wet footprints'],
  Auram: ['A mild breeze follows', 'Candles gutter at every word'],
  Corpus: ['The hands are always warm', 'The veins show black'],
  Herbam: ['Smells of new hay', 'Cut flowers wilt at a touch'],
  Ignem: ['The eyes glow like embers', 'Scorches whatever is held for long'],
  Imaginem: ['Colours seem brighter close by', 'The shadow lags behind'],
  Mentem: ['Others sleep soundly nearby', 'Mutters what others were about to say'],
  Terram: ['Dust never clings', 'Iron rusts at a touch'],
  Vim: ['A faint chime sounds with each spell', 'Vis sparks and stings when handled'],
}

/** Whether a Twilight kills him or lasts over a season. Such a roll is set aside, as he is known to be alive today. */
const isTooDeep = ({ effects }: Resolved): boolean =>
  effects.some(
    (one) =>
      (one.op === 'facts' && one.set.died !== undefined) ||
      (one.op === 'hold' && one.put.list === 'absences' && (one.put.value?.days ?? 0) > SEASON_DAYS),
  )

/**
 * A double botch, and the rolls for Twilight that follow it. Knowledge is gained in a favoured Art, or lost in the one
 * that his spells use least; never in one that is `fixed`. Answers with what came of it, if he entered Twilight.
 */
export const faceTwilight = (
  life: OffStageLife,
  random: Random,
  year: number,
  favours: readonly string[],
  fixed: readonly string[],
): string | undefined => {
  const { who } = life
  const season = lastSeasonOf(year)
  const open = ARTS.filter((art) => !fixed.includes(art))
  const uses = (art: string): number =>
    [...who.spells.values()].filter((spell) => artsOf(spell).some((one) => one === art)).length
  const gainedIn = open.find((art) => favours.includes(art)) ?? open[0]
  const [lostIn] = open.filter((art) => xpIn(who, art)).sort((a, b) => uses(a) - uses(b))
  const borne = [...who.scars.values()].map(({ scar }) => scar)
  const forms = [...shuffled(random, favours.filter(isForm)), ...shuffled(random, FORMS)]
  const [goodScar, badScar] =
    SCARS[forms.find((form) => !SCARS[form].some((scar) => borne.includes(scar))) ?? 'Vim']
  const roll = (scar: string, subject?: string, dice = {}): Resolved =>
    life.propose(
      { kind: 'roll', roll: 'twilight', values: { who: who.id, points: DOUBLE_BOTCH, scar, subject } },
      season,
      dice,
    )
  try {
    const first = roll(goodScar, gainedIn)
    const [mark] = first.effects.flatMap(
      (one) => (one.op === 'hold' && one.put.list === 'scars' && one.put.value) || [],
    )
    if (isTooDeep(first)) return undefined
    const { effects, account } = !mark || mark.good ? first : roll(badScar, lostIn, first.dice)
    apply(
      life.world.state,
      season,
      effects.filter(
        (one) => one.op === 'count' || one.op === 'xp' || (one.op === 'hold' && one.put.list === 'scars'),
      ),
    )
    const [gain] = account.gains
    return (
      mark &&
      `Twilight, ${mark.good ? '' : 'not '}comprehended${gain ? `: ${gain.subject} ${signed(gain.xp)} xp` : ''}`
    )
  } catch (error) {
    // A house rule may have put a procedure of its own in the roll's place.
    if (error instanceof Refusal) return undefined
    throw error
  }
}
