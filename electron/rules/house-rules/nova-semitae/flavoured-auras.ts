import { z } from 'zod'
import type { Context } from '#rules/engine/dice'
import type { Adjustment, RuledSituation } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { State } from '#rules/engine/state'
import { auraOptions } from '#rules/game/casting/aura'
import { isArt, parseArt } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import { isActivity } from '#shared/entry'
import type { EventOf } from '#shared/events'
import { Refusal } from '#shared/refusal'
import type { Aspect } from '#shared/topics/nova-semitae'
import { listed, signed } from '#shared/words'
import { houseRule } from '../house-rule'
import { requireRule } from '../required'
import { flavoursOf, hasFlavour, holdsFlavour, ticking, workOf } from './flavours'

export const FLAVOURED_AURAS = 'nova-semitae.flavoured-auras'
const TITLE = 'Flavoured auras'

export const describeAspects = (aspects: readonly Aspect[]): string =>
  aspects
    .map(
      ({ about, modifier, only }) =>
        `${only ? 'only ' : ''}${about}${modifier ? ` ${signed(modifier)}` : ''}`,
    )
    .join(', ')

export const aspects = ({ place, aspects }: EventOf<'aspects'>, context: Context, out: Outcome): void => {
  requireRule(context.state, FLAVOURED_AURAS, TITLE)
  const named = auraOptions(context).find(({ value }) => value === place)
  if (!named) throw new Refusal('That place is not known in that season. Add it under Covenant first.')
  out.register({ list: 'auraAspects', key: place, value: aspects.length ? aspects : null })
  out.summary = `${named.label}’s aura: ${describeAspects(aspects) || 'no aspects'}`
}

/** A season's work is done at the covenant. A typed aura has no place, and so no aspects. */
const termsOf = (
  state: State,
  { tags = [], subjects = [], doing }: RuledSituation,
): Partial<Adjustment>[] => {
  const place =
    tags.find((tag) => tag.startsWith('at '))?.slice(3) ?? (doing && isActivity(doing) && COVENANT)
  const all = (place && state.auraAspects.get(place)) || []
  if (!all.length) return []
  const flavours = flavoursOf(state, { ...workOf(doing), arts: subjects })
  // An aspect may also be for an Ability, or for a kind of work such as rituals.
  const kinds = [...subjects, ...tags.filter((tag) => !/^at | aura$/.test(tag))]
  const fitting = all.filter(({ about }) => {
    const art = parseArt(about)
    return art
      ? subjects.includes(art)
      : hasFlavour(flavours, about) || kinds.some((kind) => !isArt(kind) && holdsFlavour(kind, about))
  })
  const sole = all.filter(({ only }) => only)
  if (sole.length && !fitting.some(({ only }) => only))
    return [{ label: `An aura only for ${listed(sole.map(({ about }) => about))}`, min: 0, max: 0 }]
  return fitting.map(({ about, modifier }) => ({ label: `Aura’s aspect: ${about}`, add: modifier }))
}

export const flavouredAuras = houseRule({
  id: 'flavoured-auras',
  title: TITLE,
  summary:
    'An aura may have aspects: stronger or weaker for an Art or a kind of magic, or of use for that alone. They are set under Covenant, for its own aura and for its places.',
  ours: 'Aspects change the aura’s rating, before its realm is weighed, and all that fit add up. An Art fits as a requisite too. Any other aspect counts for the Arts that it goes with, and for a spell once it is ticked. Warping goes by the bare rating.',
  settings: z.object({}),
  example: {
    of: 'Casting Score 10 for a spell of disease, in a swamp’s aura of 2 with disease +4',
    shows(sandbox) {
      sandbox.magus('Ada', { scores: { Perdo: 5, Corpus: 5 } })
      sandbox.state.covenant.aura = 2
      sandbox.state.auraAspects.set(COVENANT, [{ about: 'disease', modifier: 4, only: false }])
      const values = { who: 'Ada', technique: 'Perdo', form: 'Corpus', level: 10, about: 'disease' }
      return sandbox.preview({ kind: 'roll', roll: 'casting', values }).account.lines[0]?.totals[0] ?? ''
    },
  },
  workings: (_settings, when) => ({
    rollExtras: [ticking],
    adjust: { auraInUse: (situation) => termsOf(when.state, situation) },
  }),
})
