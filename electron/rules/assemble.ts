import { withOwnItems } from '#rules/catalogue/own'
import { rulebooks, withChosenBooks } from '#rules/catalogue/topic'
import { EDITIONS } from '#rules/editions/index'
import { withVariant } from '#rules/editions/with-variant'
import type { Ruleset } from '#rules/engine/ruleset'
import { emptyState, type State } from '#rules/engine/state'
import type { Game } from '#rules/engine/topic'
import { agingStep } from '#rules/game/aging/topic'
import { apprenticeYear } from '#rules/game/apprentices/year'
import { freshWoundsStep, recoveryStep } from '#rules/game/combat/recovery-due'
import { closeAccounts } from '#rules/game/covenant/accounts'
import { neglectStep } from '#rules/game/covenant/lab-upkeep'
import { fermentStep } from '#rules/game/mysteries/alchemy'
import { cordsStep } from '#rules/game/mysteries/faerie-nature'
import { fadeStep } from '#rules/game/mysteries/immortal-learning'
import { seasonClashes } from '#rules/game/seasons/clashes'
import { costsStep } from '#rules/game/vis/costs'
import { feedingStep } from '#rules/game/vis/hunger'
import { harvestStep } from '#rules/game/vis/harvest'
import { wagesStep } from '#rules/game/vis/wages'
import { warpingStep } from '#rules/game/warping/topic'
import { amurgsvalTopic } from '#rules/house-rules/amurgsval/topic'
import { malinboisTopic } from '#rules/house-rules/malinbois/topic'
import { novaSemitaeTopic } from '#rules/house-rules/nova-semitae/topic'
import { HouseRules } from '#rules/house-rules/registry'
import { spearPeakTopic } from '#rules/house-rules/spear-peak/topic'
import { switching } from '#rules/house-rules/topic'
import { twilightMovesTopic } from '#rules/house-rules/twilight-moves/topic'
import type { Edition } from '#shared/contract/session'
import { merged } from '#shared/topics/topic'
import { editions } from './editions/topic'
import { aging } from './game/aging/topic'
import { apprentices } from './game/apprentices/topic'
import { books } from './game/books/topic'
import { casting } from './game/casting/topic'
import { characters } from './game/characters/topic'
import { combat } from './game/combat/topic'
import { covenant } from './game/covenant/topic'
import { creation } from './game/creation/topic'
import { enchanting } from './game/enchanting/topic'
import { fights } from './game/fights/topic'
import { laboratory } from './game/laboratory/topic'
import { mysteries } from './game/mysteries/topic'
import { seasons } from './game/seasons/topic'
import { stories } from './game/stories/topic'
import { study } from './game/study/topic'
import { vis } from './game/vis/topic'
import { warping } from './game/warping/topic'
import { amurgsval } from './house-rules/amurgsval/index'
import { covenantsLibrary } from './house-rules/covenants-library/index'
import { covenantsLibraryTopic } from './house-rules/covenants-library/topic'
import { malinbois } from './house-rules/malinbois/index'
import { novaSemitae } from './house-rules/nova-semitae/index'
import { spearPeak } from './house-rules/spear-peak/index'
import { twilightMoves } from './house-rules/twilight-moves/index'
import { offstage } from './planning/off-stage/topic'

/** The one file that knows every topic, edition and pack. */

export const HOUSE_RULES = new HouseRules([
  novaSemitae,
  malinbois,
  twilightMoves,
  spearPeak,
  amurgsval,
  covenantsLibrary,
])

/** Their order is that of their terms in a total, of their blocks on a sheet, and of their offers in a cell. */
const TOPICS = [
  characters,
  books,
  study,
  laboratory,
  enchanting,
  mysteries,
  creation,
  combat,
  warping,
  casting,
  fights,
  aging,
  vis,
  stories,
  covenant,
  apprentices,
  offstage,
  editions,
  rulebooks,
  switching(HOUSE_RULES),
  novaSemitaeTopic,
  malinboisTopic,
  twilightMovesTopic,
  spearPeakTopic,
  amurgsvalTopic,
  covenantsLibraryTopic,
  seasons,
] as const

export const GAME: Game = {
  topics: TOPICS,
  activities: merged(TOPICS, 'activities'),
  events: merged(TOPICS, 'events'),
  stepsBeforeWork: [recoveryStep],
  seasonSteps: [fermentStep, fadeStep, recoveryStep, freshWoundsStep, harvestStep, feedingStep],
  closingSteps: [
    agingStep,
    warpingStep,
    cordsStep,
    costsStep,
    wagesStep,
    closeAccounts,
    neglectStep,
    apprenticeYear,
  ],
  clashes: seasonClashes,
  rulesetAt(edition, state, season) {
    const inForce = HOUSE_RULES.inForce({ state, season }).reduce(
      (so, workings) => withVariant(so, { ...workings, tag: 'house rule' }),
      EDITIONS[edition],
    )
    // `doing` has its place from the start, which makes a copy that fills it several times quicker.
    const rules: Ruleset = {
      doing: undefined,
      game: GAME,
      ...inForce,
      catalogue: withOwnItems(withChosenBooks(inForce.catalogue, state), state, season),
    }
    // A topic's terms are worked out later, by the whole of the rules.
    const ofTopics = GAME.topics.flatMap(({ adjust }) =>
      adjust ? [{ label: '', adjust: adjust({ state, season, rules }) }] : [],
    )
    rules.variants = [...ofTopics, ...inForce.variants]
    return rules
  },
}

/** The rules of an edition, with any house rules, outside any saga. */
export const rulesetFor = (edition: Edition, switched: State['rules'] = new Map()): Ruleset =>
  GAME.rulesetAt(edition, { ...emptyState(new Map()), rules: switched }, 0)
