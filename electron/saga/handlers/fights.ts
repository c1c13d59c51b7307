import { resolve } from '#rules/engine/resolve'
import { nameOf } from '#rules/engine/state'
import { auraAt } from '#rules/game/casting/aura'
import { faultOf } from '#rules/game/fights/play'
import { fightView } from '#rules/game/fights/view'
import type { fights } from '#shared/contract/fights'
import { Refusal } from '#shared/refusal'
import { type Side, Step } from '#shared/topics/fights'
import { listed } from '#shared/words'
import { entryIn } from '../mending/amend'
import { parsed } from '../parse'
import type { Saga } from '../saga'
import { contextOf, fightOf, keep, mustHave, playedWith, splice, underWay, withFaces } from '../table/fight'
import { numberedFoes, quickFoes } from '../table/strangers'
import { done, type Handlers } from './handler'

const joining = (who: string, side: Side, more: object = {}): Step =>
  parsed(Step, { kind: 'join', who, side, ...more })

const mustBeFree = (saga: Saga): void => {
  const title = fightOf(saga)?.fight.title
  if (title) throw new Refusal(`“${title}” is still under way. End it or discard it first.`)
}

export const fightHandlers: Handlers<typeof fights> = {
  'fights.view': (saga) => {
    const kept = fightOf(saga)
    return kept ? fightView(contextOf(saga, kept), kept.fight) : null
  },
  'fights.start': (saga, { people, at: season = saga.info.current, ...occasion }) => {
    mustBeFree(saga)
    if (season > saga.info.current)
      throw new Refusal(`${saga.label(season)} is yet to come. Go back to today.`)
    auraAt(saga.at(season).state, occasion)
    splice(
      saga,
      { id: saga.takeIds(), season, fight: { kind: 'fight', ...occasion, steps: [], rested: true } },
      people.map((who) => joining(who, 'troupe')),
    )
    return done(`start “${occasion.title}”`)
  },
  'fights.change': (saga, { title, place, aura, realm }) => {
    const { id, season, fight } = underWay(saga)
    auraAt(saga.at(season).state, { place, aura, realm })
    keep(saga, { id, season, fight: { ...fight, title, place, aura, realm } })
    return done(`change “${title}”`)
  },
  'fights.read': async (saga, { text }) =>
    (await import('#import/statblock/fighters')).readFighters(saga.at().rules, text),
  'fights.join': (saga, { side, people, foes, pasted, grouped }) => {
    const kept = underWay(saga)
    const { state } = contextOf(saga, kept)
    const joined = kept.fight.steps.filter((step) => step.kind === 'join')
    const names = joined.map(({ who, stranger }) => stranger?.name ?? nameOf(state, who))
    // A step may still name a stranger who was taken back, so no id is given twice.
    const ids = JSON.stringify(kept.fight.steps).matchAll(/"stranger-(\d+)"/g)
    const last = [...ids].reduce((most, [, number]) => Math.max(most, Number(number)), 0)
    const strangers = numberedFoes([...foes.flatMap(quickFoes), ...pasted], names)
    const steps = [
      ...people.map((who) => joining(who, side)),
      ...strangers.map((foe, place) => joining(`stranger-${last + place + 1}`, side, foe)),
    ]
    const [who, ...members] = steps.flatMap((step) => ('who' in step ? step.who : []))
    if (!who) throw new Refusal('Tick someone, fill in a quick foe, or paste a stat block.')
    const group = grouped && members.length ? [parsed(Step, { kind: 'group', who, members })] : []
    const { warnings } = splice(saga, kept, [...steps, ...group])
    const added = [
      ...people.map((id) => nameOf(state, id)),
      ...strangers.map(({ stranger }) => stranger.name),
    ]
    return {
      label: `add ${listed(added)} to the fight`,
      value: { warnings },
    }
  },
  'fights.preview': (saga, { step, place }) => {
    const played = playedWith(saga, [...underWay(saga).fight.steps.slice(0, place), step]).at(-1)
    const fault = played && faultOf(played)
    if (!played || fault) throw fault
    return { account: played.account, thrown: !played.refusal, changes: true }
  },
  'fights.step': (saga, { step, place }) => {
    const kept = underWay(saga)
    if (place !== undefined) mustHave(kept.fight, place)
    const { summaries, warnings } = splice(saga, kept, [step], place, place === undefined ? 0 : 1)
    return { label: summaries.join(), value: { warnings } }
  },
  'fights.takeBack': (saga, { place }) => {
    const kept = underWay(saga)
    mustHave(kept.fight, place)
    const summary = playedWith(saga, kept.fight.steps.slice(0, place + 1)).at(-1)?.account.summary
    const { warnings } = splice(saga, kept, [], place, 1)
    return { label: `take back ${summary ? `“${summary}”` : 'a step'}`, value: { warnings } }
  },
  'fights.outcome': (saga, { rested }) => {
    const kept = underWay(saga)
    return resolve({ ...kept.fight, rested }, contextOf(saga, kept)).account
  },
  'fights.end': (saga, { rested }) => {
    const kept = underWay(saga)
    const { id, account } = saga.record(
      { ...withFaces(saga, kept), rested },
      { id: kept.id, season: kept.season },
    )
    keep(saga, null)
    return {
      label: `end “${kept.fight.title}”`,
      value: { id, warnings: account.warnings.map(({ text }) => text) },
    }
  },
  'fights.discard': (saga) => {
    const { title } = underWay(saga).fight
    keep(saga, null)
    return done(`discard “${title}”`)
  },
  'fights.reopen': (saga, { id }) => {
    mustBeFree(saga)
    const { input: fight, season } = entryIn(saga, id)
    if (fight.kind !== 'fight') throw new Refusal('That entry is not a fight.')
    saga.journal.remove([id])
    keep(saga, { id, season, fight })
    return done(`take up “${fight.title}” again`)
  },
}
