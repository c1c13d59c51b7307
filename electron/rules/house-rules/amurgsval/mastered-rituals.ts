import { z } from 'zod'
import { rollExtra, SIMPLE_DIE } from '#rules/game/casting/guided'
import { score } from '#rules/game/characters/scores'
import { knownSpell } from '#rules/game/characters/spells'
import { choice } from '#shared/fields'
import { masteryOf } from '#shared/spell'
import { houseRule } from '../house-rule'
import { rolled } from './examples'

const simpleDie = rollExtra({
  to: ['casting'],
  schema: z.object({
    ritualDie: choice(
      'A mastered Ritual',
      {
        simple: 'Takes a simple die',
        stress: 'Keeps the stress die',
        boosted: 'Is boosted in range or duration',
      },
      { rare: true },
    ).default('simple'),
  }),
  before({ ritualDie, reachPawns, method, who: id, spell }, { state, rules }) {
    const who = state.characters.get(String(id))
    const known = who && knownSpell(who, String(spell))
    if (!known || method !== 'ritual' || ritualDie !== 'simple' || reachPawns) return
    if (score(rules, who, masteryOf(known.name))) return { tags: [SIMPLE_DIE] }
  },
  after(_input, { shaping }, out) {
    if (shaping.tags.includes(SIMPLE_DIE))
      out.lines[0]?.details.push('A mastered Ritual may take a simple die')
  },
})

export const masteredRituals = houseRule({
  id: 'mastered-rituals',
  title: 'Mastered Rituals',
  summary: 'A mastered Ritual may be cast with a simple die, unless vis boosts its range or duration.',
  ours: 'The simple die is proposed, and the caster may keep the stress die.',
  settings: z.object({}),
  example: {
    of: 'A mastered level 20 Ritual, on a die of 0 with a 0 among the botch dice',
    shows(sandbox) {
      const spell = { name: 'The Unfailing Well', technique: 'Creo', form: 'Aquam', level: 20 } as const
      sandbox.magus('Ilse', { scores: { Creo: 4, Aquam: 3, [masteryOf(spell.name)]: 1 } })
      sandbox.play({ kind: 'sheet', who: 'Ilse', puts: [{ list: 'spells', key: 'well', value: spell }] })
      const values = { who: 'Ilse', method: 'ritual', spell: spell.name, ...spell, botchDice: 3 }
      return rolled(sandbox, 'casting', values, { roll: [0], 'roll.botch': [0, 2, 3, 4, 5, 6] }).summary
    },
  },
  workings: () => ({ rollExtras: [simpleDie] }),
})
