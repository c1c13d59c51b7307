import { z } from 'zod'
import type { Adjustment } from '#rules/engine/modifier'
import type { Character, State } from '#rules/engine/state'
import { auraAt } from '#rules/game/casting/aura'
import { rollExtra } from '#rules/game/casting/guided'
import { POINTS_COST, pointsFor } from '#rules/game/characters/scores'
import { type Aura, auraTerm, magicIn } from '#rules/game/magic/arts'
import { totalIn } from '#rules/house-rules/example-total'
import { WHERE } from '#shared/topics/casting'
import { houseRule } from '../house-rule'
import { rolled } from './examples'
import { BEST_AURA, bondBlock, BOON, CROSS_REALM, faerieBondOf } from './faerie-bond'

/** What raises the aura's modifier for a power of one realm to the better of the two. */
const betterAura = (
  state: State,
  who: Character | undefined,
  aura: Aura,
  power: Aura['realm'],
): Partial<Adjustment>[] => {
  if ((faerieBondOf(state, who)?.magic ?? 0) < BEST_AURA) return []
  const best = Math.max(auraTerm(aura, 'Magic').value, auraTerm(aura, 'Faerie').value)
  return [{ label: `Link of Magic +${BEST_AURA}`, add: Math.max(0, best - auraTerm(aura, power).value) }]
}

const linked = rollExtra({
  to: ['ability', 'casting'],
  schema: z.object({}),
  before(input, { state, rules }) {
    const who = state.characters.get(String(input.who))
    if (!faerieBondOf(state, who)) return
    const aura = auraAt(state, z.object(WHERE).parse(input))
    const own = ('technique' in input ? undefined : who?.facts.alignedWith) ?? 'Magic'
    const power = own === 'Magic' ? magicIn(rules, who, aura) : own
    return {
      terms: { auraModifier: betterAura(state, who, aura, power) },
    }
  },
  after(input, { state }, out) {
    const who = state.characters.get(String(input.who))
    if (who && 'technique' in input && (faerieBondOf(state, who)?.gold ?? 0) >= BOON)
      out.line(who).details.push('Golden cord: casts as one category of Feyness better')
  },
})

export const faerieFamiliars = houseRule({
  id: 'faerie-familiars',
  title: 'Faerie familiars',
  summary:
    'A Link of Reality makes a faerie familiar mortal: in one skill at +5, in two at +10, and in Arcadia itself at +15. A Link of Magic of +20 gives the better aura modifier of the two realms. Cross-Realm Bond is a +15 quality. At +3, the golden cord betters Feyness for casting, the silver and bronze serve toward faeries, and the faerie cord gives Faerie Blood, or Strong if that is had. Type “familiar” in the Seasons grid.',
  ours: 'The source amends a supplement that is not at hand. The magus’s side of the Link of Reality (the usual one, without Imágonem), the lower steps of the Link of Magic and the table of Feyness are for the GM to play. The 5th edition’s binding stands in: the qualities add to the level of the bond, and the faerie cord costs what any cord does.',
  settings: z.object({}),
  example: {
    of: 'Casting with Arts of 10 in a faerie aura of 6, with a Link of Magic of +20',
    shows(sandbox) {
      sandbox.magus('Ilse', { scores: { Muto: 5, Herbam: 5 } })
      sandbox.play({
        kind: 'familiar',
        who: 'Ilse',
        familiar: { name: 'Moss', technique: 'Muto', form: 'Herbam' },
      })
      sandbox.play({ kind: 'faerieBond', who: 'Ilse', magic: BEST_AURA })
      const values = { who: 'Ilse', technique: 'Muto', form: 'Herbam', level: 10, realm: 'Faerie', aura: 6 }
      return totalIn(rolled(sandbox, 'casting', values), 'Casting Score')
    },
  },
  workings: (_settings, { state }) => ({
    rollExtras: [linked],
    adjust: {
      labTotal: ({ who, rules }) =>
        betterAura(state, who, state.covenant, magicIn(rules, who, state.covenant)),
      cordAging: ({ who }) => (faerieBondOf(state, who) ? [{ label: 'A faerie bond', max: 0 }] : []),
      bondLevel: ({ doing }) =>
        doing?.kind === 'bindFaerie'
          ? [
              { label: 'Link of Reality', add: doing.bond.reality },
              { label: 'Link of Magic', add: doing.bond.magic },
              { label: 'Cross-Realm Bond', add: doing.bond.crossRealm ? CROSS_REALM : 0 },
            ]
          : [],
      cordCost({ who, doing }) {
        const bond =
          doing?.kind === 'bindFaerie'
            ? doing.bond
            : doing?.kind === 'bindFamiliar'
              ? undefined
              : faerieBondOf(state, who)
        return bond
          ? [{ label: `Faerie cord +${bond.faerieCord}`, add: pointsFor(bond.faerieCord, POINTS_COST) }]
          : []
      },
    },
    blocks: (world, who) => [bondBlock(world, who)],
  }),
})
