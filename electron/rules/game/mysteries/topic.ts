import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { EventRule } from '#rules/engine/rule'
import { characterIn } from '#rules/engine/state'
import type { Topic } from '#rules/engine/topic'
import { hasTaken } from '#rules/game/characters/traits'
import { describeDevice, putDevice, talismanOf } from '#rules/game/enchanting/devices'
import { attuned } from '#rules/game/enchanting/talismans'
import type { Input } from '#shared/entry'
import { itemOption } from '#shared/options'
import { Refusal } from '#shared/refusal'
import { FAERIE_MIND } from '#shared/topics/mysteries'
import { capitalised, signed } from '#shared/words'
import { elixir, ferment, fermenting } from './alchemy'
import { cordsDecay, isBarredToFaerie, sleepless } from './faerie-nature'
import { hubris } from './hubris'
import { bindLearning, fade, noteFading } from './immortal-learning'
import { ascend, greatElixir, livingGhost } from './immortality'
import { initiate } from './initiation'
import { awaken, become, NATURE_LORE, wilding } from './merinita'
import { refine, refinementsOf } from './refinement'
import { reforge } from './reforging'
import { mysteryTerms } from './terms'
import { automaton, castingTool, openAttuned, qualityItem, sever } from './verditius'

const LAST_ATTUNED = 'Great Talisman'

const greatAttunement: EventRule<'greatAttunement'> = (input, context, out) => {
  const who = characterIn(context.state, input.who)
  const [id, device] = talismanOf(context.state, who) ?? []
  if (!id || !device) throw new Refusal(`${who.name} has no talisman in that season.`)
  out.summary = `${who.name} opens an attunement of ${device.name}`
  out.line(who, 'Great Talisman')
  if (!hasTaken(context.rules, who, 'great-talisman')) out.warn(who, 'That takes the Mystery Great Talisman.')
  if (who.mysteries.get(LAST_ATTUNED) === context.season)
    out.warn(who, 'Only one attunement opens in a season.')
  out.hold(who, { list: 'mysteries', key: LAST_ATTUNED, value: context.season })
  putDevice(out, id, attuned(context, out, who, device, [input.attunement], 'opening'))
}

const MAY_EXPERIMENT: readonly Input['kind'][] = [
  'invent',
  'charge',
  'lesser',
  'instil',
  'longevity',
  'empowerBond',
]
const OF_A_TEACHER: readonly Input['kind'][] = ['read', 'teach', 'train']
const ROTE_SHARE = 5

/** What Mysteries and their Ordeals forbid in ordinary seasons. */
const warnOfTaboos = (input: Input, { state, rules }: Context, out: Outcome): void => {
  if (OF_A_TEACHER.includes(input.kind))
    for (const { who, subject } of out.gains)
      if (subject === NATURE_LORE && (input.kind === 'read' || !('who' in input) || who !== input.who))
        out.warn(characterIn(state, who), 'Nature Lore grows only by adventure, practice and exposure.')
  for (const { who: id, subject, xp } of out.gains) {
    const learner = xp ? undefined : state.characters.get(id)
    if (learner && isBarredToFaerie(learner, subject))
      out.warn(learner, `A faerie mind learns no new Ability, such as ${subject}.`)
  }
  const who = 'assistants' in input && state.characters.get(input.who)
  if (!who) return
  const has = (id: string): boolean => hasTaken(rules, who, id)
  const experiments = 'experiment' in input && Boolean(input.experiment || input.risk || input.research)
  const couldExperiment = MAY_EXPERIMENT.includes(input.kind) && !('text' in input && input.text)
  const lab = out.lines[0]?.totals.find(({ id }) => id === 'labTotal')?.value ?? 0
  const most = Math.ceil(lab / ROTE_SHARE)
  const isFaerie = 'faerieVis' in input && input.faerieVis
  if (experiments && (isFaerie || ('inPlaceOfTheory' in input && input.inPlaceOfTheory === 'Faerie Magic')))
    out
      .line(who)
      .details.push(
        'On a 0, throw a further botch die for each point of Faerie Magic: two of their zeroes count as one',
      )
  for (const text of [
    input.kind === 'bindFamiliar' && has('heartbeast') && 'One who has a heartbeast cannot bind a familiar.',
    experiments && has('averse-to-risk') && `${who.name} is Averse to Risk, and never experiments.`,
    !experiments &&
      couldExperiment &&
      has('prone-to-chance') &&
      `${who.name} is Prone to Chance, and must experiment.`,
    who.mysteries.has(FAERIE_MIND) &&
      input.kind === 'invent' &&
      !input.similar &&
      'A faerie mind invents only what is similar to a spell that it knows.',
    who.ferment.size > 0 && experiments && 'An experiment would spoil the extraction that is under way.',
    who.ferment.size > 0 && input.kind === 'extract' && 'Only one extraction can be run in a season.',
    input.kind === 'invent' &&
      input.rote &&
      [input, ...(input.also ?? [])].some(({ spell }) => spell && spell.level > most) &&
      `With this Lab Total, a Rote can be of level ${most} at most.`,
  ])
    if (text) out.warn(who, text)
}

export const mysteries = {
  activities: {
    initiate,
    castingTool,
    qualityItem,
    reforge,
    openAttuned,
    sever,
    automaton,
    elixir,
    refine,
    bindLearning,
    become,
    awaken,
    wilding,
  },
  events: {
    hubris,
    ferment,
    fermenting,
    greatAttunement,
    sleepless,
    cordsDecay,
    greatElixir,
    livingGhost,
    ascend,
    fade,
  },
  adjust: ({ state }) => mysteryTerms(state),
  after(input, context, out) {
    warnOfTaboos(input, context, out)
    noteFading(input, context, out)
  },
  blocks: (_world, who) => [
    refinementsOf(who),
    {
      title: 'Vulgar Alchemy',
      headings: ['Component', 'Bonus'],
      rows: [...who.discoveries].map(([name, bonus]) => [name, signed(bonus)]),
    },
  ],
  lists: {
    // A cult may teach what the saga's books do not offer.
    everyTrait: ({ rules }) =>
      rules.catalogue
        .all('traits')
        .map((entry) =>
          itemOption(
            entry,
            `${entry.sizes.map(capitalised).join(' or ')} ${capitalised(entry.kind)}`,
            entry.kind,
          ),
        ),
    everyDevice: ({ state }) =>
      [...state.devices].map(([value, device]) => ({
        value,
        label: device.name,
        detail: device.lost ? 'Lost or broken' : describeDevice(state, [value, device]),
      })),
  },
} satisfies Topic
