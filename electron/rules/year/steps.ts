import type { ClosingStep } from '../feature'
import { RULE_FEATURES } from '../features'
import { inOrder } from '../roster'
import { isAlive, onStage } from '../state'
import { agingPace, mustAge } from './aging'
import { doctors } from './crisis'
import { yearlyWarping } from './warping'

/** What closes a year, in order. */
export const CLOSING_STEPS: readonly ClosingStep[] = [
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
  ...RULE_FEATURES.flatMap(({ closingSteps = [] }) => closingSteps),
]
