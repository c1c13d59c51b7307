import { z } from 'zod'
import type { Context } from '#rules/engine/dice'
import type { Adjustment, Situation } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { Character } from '#rules/engine/state'
import { masterOf, noteSeason } from '#rules/game/apprentices/record'
import { worth } from '#rules/game/apprentices/standing'
import type { TrainingMode } from '#rules/game/apprentices/training'
import { characteristic, isApprentice, nativeLanguageOf } from '#rules/game/characters/scores'
import { totalIn } from '#rules/house-rules/example-total'
import { type Input, isActivity } from '#shared/entry'
import { choice, whole } from '#shared/fields'
import type { Holdings } from '#shared/lists'
import { lastSeasonOf, seasonsOf, yearOf } from '#shared/season'
import { houseRule } from '../house-rule'
import { giveAnnualXp, LATIN, OWN_TONGUE, PACKAGE, RULE } from './annual-xp'
import { OLD_ONLY } from './entries'

const YEARS = 15
const NAMES: Record<Holdings['trainingSeasons'], string> = {
  taught: 'The year’s taught season',
  pushed: 'The year’s pushed season',
  real: 'A real season of training: 1 less annual xp',
}
const OWN_STUDY: readonly Input['kind'][] = ['read', 'studyVis', 'studyPawns', 'practice', 'invent']

const Settings = z.object({
  yearly: whole('Annual xp', 1, 20).default(3),
  noSpells: choice('The season that may not go to spells', {
    pushed: 'The pushed one',
    taught: 'The taught one',
  }).default('pushed'),
})
type Settings = z.infer<typeof Settings>

const modeFor = ({ yearly, noSpells }: Settings): TrainingMode => ({
  title: 'The Amurgsval apprenticeship',
  line: `A taught season and a pushed one each year. Annual xp bring the Abilities: ${YEARS * yearly + 1} xp in all, each counted here as 5.`,
  goal({ rules }, _master, pupil) {
    const native = nativeLanguageOf(pupil)
    return {
      xp: worth(rules, LATIN, YEARS * yearly + 1),
      spellLevels: rules.creation.life.apprenticeshipSpells,
      scores: Object.entries({ ...PACKAGE, ...(native && { [native]: OWN_TONGUE }) }).map(
        ([subject, score]) => ({ subject, score }),
      ),
      spells: [],
    }
  },
  patterns: [['taught', 'study', 'lab', 'lab']],
  spellsIn: [noSpells === 'pushed' ? 'taught' : 'study'],
  unstudied: Object.keys(PACKAGE),
})

/** Says which of the kinds of training a season is for each apprentice who learns in it. */
const classify = (input: Input, context: Context, out: Outcome, { noSpells }: Settings): void => {
  if (!isActivity(input)) return
  const { state, season } = context
  const alone = OWN_STUDY.includes(input.kind) || (input.kind === 'other' && input.shares.length > 0)
  for (const id of 'pupils' in input ? input.pupils : alone ? [input.who] : []) {
    const who = state.characters.get(id)
    const opening = input.kind === 'openArts'
    if (!who || !(opening || isApprentice(who))) continue
    const master = masterOf(state, who)
    const assisted = master !== undefined && 'assistants' in input && input.assistants.includes(master.id)
    const used = seasonsOf(yearOf(season)).map((one) => one !== season && who.trainingSeasons.get(`${one}`))
    const taught = (opening || assisted || master?.id === input.who) && !used.includes('taught')
    const kind = taught ? 'taught' : used.includes('pushed') ? 'real' : 'pushed'
    out.hold(who, { list: 'trainingSeasons', key: `${season}`, value: kind })
    out.line(who).details.unshift(NAMES[kind])
    if (assisted) noteSeason(context, out, master, who, true)
    if (kind === noSpells && (input.kind === 'invent' || input.kind === 'teachSpells'))
      out.warn(who, `The ${kind} season may not go to spells.`)
  }
}

const NO_EXPOSURE = { id: 'no-exposure', label: 'Annual xp take the place of exposure', max: 0 }
const DORMANT = ['student', 'night-reader']

/** A season's line says why its exposure is gone, and not merely that it gave nothing. */
const explainExposure = ({ lines }: Outcome): void => {
  for (const line of lines)
    if (line.totals.some(({ terms }) => terms.some(({ id }) => id === NO_EXPOSURE.id)))
      line.details.push('Part of the annual xp')
}

const dormant = ({ id = '' }: Adjustment, { who }: Situation): Partial<Adjustment> | undefined =>
  who && isApprentice(who) && DORMANT.includes(id)
    ? { add: 0, times: undefined, min: undefined, max: undefined }
    : undefined

const isAssisting = (master: Character | undefined, doing?: Input): master is Character =>
  master !== undefined && doing !== undefined && 'assistants' in doing && doing.assistants.includes(master.id)

export const apprenticeTraining = houseRule({
  id: 'apprentice-training',
  title: 'Training apprentices',
  summary:
    'An apprentice studies for two seasons a year: one taught, and one pushed, which may go to Arts, spells or skills or be taken as Student points. The master or the library is the source, or the master assists with Magic Theory. About 3 annual xp come besides, one of them in Magic Theory, and further real seasons of training lessen them. Languages are free past the first point. Student and Night Reader wait for the Gauntlet. The apprentice wizard aims at the fifteen-year package of 46 xp.',
  ours: 'Each real season costs 1 annual xp. The annual xp take the place of exposure, come as the year ends, and fill the package before anything else. A language with its first point rises at the year’s end to 4, and Latin to 5. The source’s rolls for annual xp, its Student points and its spell levels are lost: type Student points as “Something else”; the edition’s spell levels stand in.',
  settings: Settings,
  asks: 'An apprentice’s free annual xp go to',
  notIn: OLD_ONLY,
  example: {
    of: 'What an apprentice gains as the year ends, besides her seasons',
    shows(sandbox) {
      sandbox.add('Pia', { kind: 'apprentice' })
      sandbox.season = lastSeasonOf(yearOf(sandbox.season))
      return totalIn(sandbox.preview({ kind: 'grant', rule: RULE }).account, 'Annual xp')
    },
  },
  workings: (settings, when) => ({
    trainingModes: { amurgsval: modeFor(settings) },
    after(input, context, out) {
      classify(input, context, out, settings)
      explainExposure(out)
    },
    everySeason(context, out) {
      if (context.season !== lastSeasonOf(yearOf(context.season))) return
      for (const who of [...context.state.characters.values()].filter(isApprentice))
        giveAnnualXp(context, out, who, settings.yearly)
    },
    revise: { sourceQuality: dormant, advancement: dormant, freeSeasons: dormant },
    adjust: {
      advancement({ who, tags, doing }) {
        const opened = doing?.kind === 'openArts' && doing.pupils.includes(who?.id ?? '')
        return who && (opened || isApprentice(who)) && tags?.includes('exposure') ? [NO_EXPOSURE] : []
      },
      labTotal({ who, doing, rules }) {
        const master = who && isApprentice(who) ? masterOf(when.state, who) : undefined
        return isAssisting(master, doing)
          ? [
              {
                label: 'A master adds Magic Theory alone',
                add: -characteristic({ ...when, rules }, master, 'int').value,
              },
            ]
          : []
      },
    },
  }),
})
