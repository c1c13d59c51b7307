import { randomUUID } from 'node:crypto'
import { apprenticeshipOf } from '#rules/game/apprentices/record'
import { inOrder, titleOf } from '#rules/game/characters/roster'
import { ageAt, isGifted } from '#rules/game/characters/scores'
import { type Character, characterIn, isAlive, kindOf } from '#rules/engine/state'
import type { apprentices } from '#shared/contract/apprentices'
import type { Entry } from '#shared/entry'
import { ApprenticeDraft, type Named } from '#shared/views/apprentices'
import { dropCourse, liveThrough, finishOffStage, replanning } from '../apprentices/off-stage'
import { listAt, progressOf } from '../apprentices/progress'
import { begin, optionsFor, wizardView } from '../apprentices/wizard'
import { changeEntry } from '../mending/amend'
import type { Handlers } from './handler'

const DRAFT = 'apprentice'

const warningsOf = ({ account }: Entry): string[] => account.warnings.map(({ text }) => text)

export const apprenticesHandlers: Handlers<typeof apprentices> = {
  'apprentices.list': (saga, { at }) => listAt(saga, at),
  'apprentices.progress': (saga, { who, at }) => progressOf(saga, who, at),
  'apprentices.open': (saga, { who }) => {
    const { state, season, rules } = saga.at()
    const living = inOrder(state.characters.values()).filter(isAlive)
    const named = (one: Character): Named => ({
      id: one.id,
      name: one.name,
      detail: [titleOf(one), ageAt(one, season), kindOf(one) !== 'magus' && isGifted(rules, one) && 'Gifted']
        .filter(Boolean)
        .join(', '),
    })
    const rank = (one: Character): number => (isGifted(rules, one) ? 0 : kindOf(one) === 'child' ? 1 : 2)
    const kept = saga.store.draft(DRAFT)
    return {
      masters: living
        .filter((one) => kindOf(one) === 'magus')
        .sort((a, b) => Number(a.facts.offStage ?? false) - Number(b.facts.offStage ?? false))
        .map(named),
      children: living
        .filter(
          (one) =>
            !['magus', 'creature'].includes(kindOf(one)) &&
            (kindOf(one) !== 'apprentice' || !one.facts.master || one.id === who),
        )
        .sort((a, b) => rank(a) - rank(b))
        .map(named),
      draft: who
        ? replanning(saga, who)
        : (ApprenticeDraft.safeParse(kept).data ?? ApprenticeDraft.parse({ seed: randomUUID() })),
    }
  },
  'apprentices.keep': ({ saga }, { draft }) => {
    saga.store.keepDraft(DRAFT, draft ?? { seed: randomUUID() })
    return null
  },
  'apprentices.preview': (saga, { draft }) => wizardView(saga, draft),
  'apprentices.options': (saga, { draft, season }) => optionsFor(saga, draft, season),
  'apprentices.begin': (saga, { draft }) => {
    const value = begin(saga, draft)
    return { label: `plan ${saga.profile(value.id).name}’s apprenticeship`, value }
  },
  'apprentices.gauntlet': (saga, { gauntlet, name, dice, at: season = saga.info.current }) => {
    const { who } = gauntlet
    const profile = saga.profile(who)
    const was = characterIn(saga.at(season).state, who)
    const renamed = name !== undefined && name !== profile.name
    const input = {
      ...gauntlet,
      childName: apprenticeshipOf(was).childName ?? (renamed ? profile.name : undefined),
    }
    const held =
      kindOf(was) === 'magus' &&
      saga.journal.heads.findLast(({ kind, people }) => kind === 'gauntlet' && people.includes(who))
    if (renamed) saga.setProfile(who, { ...profile, name })
    const entry = held
      ? changeEntry(saga, { id: held.id, input: { ...input, result: 'passed' } })
      : saga.record(input, { season, dice })
    const passed = entry.effects.some((effect) => effect.op === 'facts' && effect.set.kind === 'magus')
    if (passed && !held) dropCourse(saga, who, season)
    // A name is taken only by passing, and the entry tells of her by the one that she has.
    if (!passed && renamed) {
      saga.setProfile(who, profile)
      changeEntry(saga, { id: entry.id })
    }
    return { label: `hold ${profile.name}’s Gauntlet`, value: { passed, warnings: warningsOf(entry) } }
  },
  'apprentices.fail': (saga, { failure, at: season = saga.info.current }) => {
    const warnings = warningsOf(saga.record(failure, { season }))
    dropCourse(saga, failure.who, season)
    return { label: `end ${saga.profile(failure.who).name}’s apprenticeship`, value: { warnings } }
  },
  'apprentices.offStage': (saga, { who, yearsPass, seed = saga.seed }) => ({
    label: `run ${saga.profile(who).name}’s apprenticeship off stage`,
    value: { warnings: yearsPass ? liveThrough(saga, who, seed) : finishOffStage(saga, who) },
  }),
}
