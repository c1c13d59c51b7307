import type { Event } from '#shared/events'
import type { Moment } from '../ruleset'
import { inOrder } from '../sheet'
import { isAlive, onStage } from '../state'
import { agingPace, mustAge } from './aging'
import { doctors } from './crisis'
import { yearlyWarping } from './warping'

export interface Proposal {
  /** What the GM's choices and typed dice are kept under. */
  key: string
  name: string
  input: Event
}

/**
 * What closes a year, in order. Each step is a generator, and reads the state as each of its
 * proposals leaves it: someone who dies at the first roll makes no second, and doctors nobody.
 */
export const CLOSING_STEPS: readonly ((moment: Moment) => Iterable<Proposal>)[] = [
  function* harvest({ state }) {
    for (const [source, { name }] of state.visSources)
      yield { key: `harvest:${source}`, name, input: { kind: 'harvest', source } }
  },
  function* aging(moment) {
    const physicians = doctors(moment)
    for (const who of inOrder(onStage(moment.state))) {
      const pace = who.facts.born === undefined || who.facts.ageless ? 0 : agingPace(moment, who)
      for (let roll = mustAge(moment, who) ? 1 : 2; roll <= pace && isAlive(who); roll++) {
        const doctor =
          physicians.find(
            ({ id }) => id !== who.id && moment.state.characters.get(id)?.facts.died === undefined,
          )?.id ?? null
        yield {
          key: `aging:${who.id}${roll > 1 ? `:${roll}` : ''}`,
          name: who.name,
          input: {
            kind: 'aging',
            who: who.id,
            roll,
            characteristics: [],
            doctor,
            cure: null,
            survives: null,
          },
        }
      }
    }
  },
  function* warping(moment) {
    for (const who of inOrder(onStage(moment.state)))
      if (yearlyWarping(moment, who).value > 0)
        yield { key: `warping:${who.id}`, name: who.name, input: { kind: 'warping', who: who.id } }
  },
]
