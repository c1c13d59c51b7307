import { findAbility, isSupernatural } from '#rules/catalogue/abilities'
import type { Situation } from '#rules/engine/modifier'
import type { Character } from '#rules/engine/state'
import { decrepitude, warpingScore } from '#rules/game/characters/scores'
import { type Characteristic, CHARACTERISTIC_NAMES } from '#shared/character'
import type { TotalName } from '#shared/total-names'

/** What a roll is, in the tags by which Virtues and Flaws know it, and the totals that it works out. */

export interface Roll {
  totals: TotalName[]
  situation: Situation & { who: Character }
}

const MISSILES = ['Bows', 'Thrown Weapon']

const figuresOf = (who: Character): Situation['figures'] => ({
  decrepitude: decrepitude(who),
  warping: warpingScore(who),
})

/** With a fighting Ability, Dexterity makes an attack and Quickness a defence. */
export const blowOf = (
  characteristic?: Characteristic,
  ability?: string,
): 'attack' | 'defence' | undefined =>
  ability === 'Brawl' || (ability && findAbility(ability)?.type === 'martial')
    ? ({ dex: 'attack', qik: 'defence' } as const)[characteristic as 'dex' | 'qik']
    : undefined

export const everydayRoll = (
  who: Character,
  die: string,
  characteristic?: Characteristic,
  ability?: string,
): Roll => {
  const blow = blowOf(characteristic, ability)
  const tags = [
    'ability',
    die,
    characteristic && CHARACTERISTIC_NAMES[characteristic],
    ...(ability ? [ability, findAbility(ability)?.name, isSupernatural(ability) && 'supernatural'] : []),
    ...(blow
      ? [
          'combat',
          MISSILES.includes(ability ?? '') && 'missile',
          ability !== 'Brawl' ? 'wielded' : blow === 'defence' && 'dodge',
        ]
      : []),
  ]
  return {
    totals: ['abilityRoll', 'botchDice', 'zeroBotches', 'mistakeXp', ...(blow ? [blow] : [])],
    situation: {
      who,
      subjects: ability ? [ability] : [],
      tags: tags.flatMap((tag) => tag || []),
      figures: figuresOf(who),
    },
  }
}

export const spellRoll = (
  who: Character,
  tags: readonly string[],
  subjects: readonly string[] = [],
): Roll => ({
  totals: ['castingScore', 'castingTotal', 'botchDice', 'ceremonyMinutes', 'otherVis', 'ritualVis'],
  situation: { who, subjects, tags: ['casting', ...tags], figures: figuresOf(who) },
})

/** The totals of someone at whom a spell is cast. */
export const targetRoll = (who: Character, form?: string): Roll => ({
  totals: ['magicResistance', 'faithResistance', 'soak'],
  situation: { who, subjects: form ? [form] : [] },
})

export const tagged = (situation: Situation, tag: string): Situation => ({
  ...situation,
  tags: [...(situation.tags ?? []), tag],
})
