import { HOUSE_RULES } from '#rules/assemble'
import type { Value } from '#shared/contract/index'
import type { Edition } from '#shared/contract/session'
import { Refusal } from '#shared/refusal'
import { listed } from '#shared/words'
import type { Founding } from '../../founding'
import { switchRules } from '../../house-rules/switch'
import type { Saga } from '../../saga'
import { SAMPLE } from '../index'
import { amurgsvalSample } from './amurgsval'
import { spearPeakSample } from './spear-peak'

interface SmallSample {
  id: string
  name: string
  subtitle: string
  edition: Edition
  rules: readonly string[]
  /** The saga stands in Spring 1220, with its rules in force. */
  play(saga: Saga): void
}

const SAMPLES: readonly SmallSample[] = [spearPeakSample, amurgsvalSample]

export const listOfSamples = (): Value<'saga.samples'> =>
  SAMPLES.map(({ id, name, subtitle, edition, rules }) => {
    const packs = HOUSE_RULES.packs.filter((pack) => rules.includes(pack.id)).map(({ title }) => title)
    return {
      id,
      name,
      subtitle,
      played: `${edition === 3 ? '3rd' : `${edition}th`} edition, with the house rules of ${listed(packs)}`,
    }
  })

export const smallSample = (wanted: string): { founding: Founding; play(saga: Saga): void } => {
  const sample = SAMPLES.find(({ id }) => id === wanted)
  if (!sample)
    throw new Refusal(
      `There is no sample "${wanted}". The small ones are: ${SAMPLES.map(({ id }) => id).join(', ')}.`,
    )
  const { name, subtitle, edition, rules } = sample
  return {
    founding: { ...SAMPLE, name, subtitle, edition },
    play(saga) {
      switchRules(saga, { on: [...rules], off: [] })
      sample.play(saga)
    },
  }
}
