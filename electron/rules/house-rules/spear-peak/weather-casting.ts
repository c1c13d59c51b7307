import { z } from 'zod'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { nonZero, term, total } from '#rules/engine/total'
import { payFatigue } from '#rules/game/casting/casting-fatigue'
import { guidedRoll, STRESS_ROLLS } from '#rules/game/casting/guided'
import { affectTargets } from '#rules/game/casting/spell-targets'
import { score } from '#rules/game/characters/scores'
import { Technique } from '#shared/arts'
import { pick, text, whole } from '#shared/fields'
import type { Term } from '#shared/total'
import { burnVis, castingBy, CIRCUMSTANCES, throwFor, timeTaken, verdict } from './hedge-casting'
import { FOLK_MAGIC, isWitch, termsOf, WEATHER_MAGIC } from './traditions'

export const weatherTerms = (world: World, who: Character): Term[] =>
  termsOf(world, who, 'int', FOLK_MAGIC, WEATHER_MAGIC)

export const weatherRoll = guidedRoll({
  id: 'weatherSpell',
  group: STRESS_ROLLS,
  title: 'Weather spell',
  summary: 'A weather witch works any Auram effect, slowly, and is more tired by success than by failure.',
  schema: z.object({
    who: pick('person', 'Witch'),
    level: whole('Level', 1, 500, { hint: 'That of the same Auram spell' }),
    effect: text('Effect').optional(),
    technique: Technique.meta({ title: 'Technique' }).default('Creo'),
    foci: whole('Bonus from spell foci', 0, 50).optional(),
    talisman: whole('Bonus from her talisman', 0, 50).optional(),
    wild: whole('Pawns of wild vis', 0, 200, { hint: 'Taken from no store' }).optional(),
    ...CIRCUMSTANCES,
  }),
  resolve(input, context, out) {
    const { level, technique } = input
    const who = characterIn(context.state, input.who)
    const what = `${input.effect || 'a weather spell'} (level ${level})`
    out.summary = `${who.name} begins ${what}`
    out.line(who, `Casts ${what}`).details.push(timeTaken(level))
    if (!isWitch(who)) out.warn(who, `${who.name} has no ${WEATHER_MAGIC}.`)
    const casting = castingBy(who, 'fatiguing', { technique, form: 'Auram', requisites: [], level }, input)
    const aids = nonZero([term('Spell foci', input.foci ?? 0), term('Talisman', input.talisman ?? 0)])
    const pawns = burnVis(context, out, casting, input, score(context.rules, who, FOLK_MAGIC))
    const terms = [...weatherTerms(context, who), ...aids]
    const { total: sum, botches } = throwFor(context, out, casting, input, terms, pawns)
    const cast = !botches && sum.value >= level
    out.summary = verdict(who, what, cast, sum, botches)
    if (cast) affectTargets(context, out, casting, [{ total: sum.value, level }])
    const toll = term(`A weather spell that ${cast ? 'works' : 'fails'}`, cast ? 2 : 1, 'house rule')
    payFatigue(context, out, casting, total('Fatigue levels lost', [toll]))
    return { total: sum, botches, succeeded: cast }
  },
})
