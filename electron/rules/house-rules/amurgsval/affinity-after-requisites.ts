import { z } from 'zod'
import type { Adjustment, RuledSituation } from '#rules/engine/modifier'
import { castingScore } from '#rules/game/magic/arts'
import { isArt } from '#shared/arts'
import { bonusesTo } from '../../editions/traits'
import { houseRule } from '../house-rule'
import { OLD_ONLY } from './entries'

export const affinitiesIn = ({ who, rules, subjects = [] }: RuledSituation): Adjustment[] =>
  who
    ? [...new Set(subjects)]
        .flatMap((art) => bonusesTo(rules, who, art, 'affinity'))
        .map(({ label, add }) => ({ label: `${label}, after requisites`, add }))
    : []

export const affinityAfterRequisites = houseRule({
  id: 'affinity-after-requisites',
  title: 'Affinities after requisites',
  summary:
    'In casting and in the laboratory, requisites first lower the Arts, and an Affinity with any of the spell’s Arts adds afterwards.',
  ours: 'Affinities with two of a spell’s Arts both add. An Affinity is then no part of the Art itself, and so adds nothing to Magic Resistance.',
  settings: z.object({}),
  notIn: OLD_ONLY,
  example: {
    of: 'A Creo Aquam spell with a Corpus requisite, for Aquam 5, Corpus 12 and an Affinity with Corpus of 4',
    shows(sandbox) {
      const who = sandbox.magus('Ilse', {
        scores: { Aquam: 5, Corpus: 12 },
        traits: ['Affinity with Corpus +4'],
      })
      const spell = { name: 'Torrent of Blood', technique: 'Creo', form: 'Aquam', level: 20 } as const
      return castingScore(sandbox.world, who, { ...spell, requisites: ['Corpus'] })
    },
  },
  workings: () => ({
    revise: {
      scoreInUse: ({ role }, { subjects = [] }) =>
        role === 'affinity' && subjects.some(isArt) ? { add: 0 } : undefined,
    },
    adjust: { castingScore: affinitiesIn, labTotal: affinitiesIn, spellCap: affinitiesIn },
  }),
})
