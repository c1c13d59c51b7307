import type { Conversion } from './conversion'

/** Format 1 told an older magus's Longevity Rituals and talisman from his other work by their words alone. */
export const kindsForCareers = (): Conversion => ({
  entry({ input, effects }) {
    const puts = [
      ...(input.kind === 'sheet' ? input.puts : []),
      ...effects.flatMap((one) => (one.op === 'hold' ? one.put : [])),
    ]
    for (const work of puts.flatMap(({ list, value }) => (list === 'career' && value?.works) || [])) {
      if (work.what.startsWith('Longevity')) work.kind = 'longevity'
      if (work.what.startsWith('Talisman')) work.kind = 'talisman'
    }
  },
})
