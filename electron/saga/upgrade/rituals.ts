import type { Conversion } from './conversion'

/** Format 1 did not note which Lab Text is a Longevity Ritual's. It is the book that was shelved as the ritual was devised. */
export const textsForRituals = (): Conversion => ({
  entry({ input, effects }, { state }) {
    const [shelved] = effects.flatMap((one) =>
      one.op === 'register' && one.put.list === 'books' ? one.put.key : [],
    )
    const holds = [
      ...(input.kind === 'sheet' ? input.puts.map((put) => ({ who: input.who, put })) : []),
      ...effects.filter((one) => one.op === 'hold'),
    ]
    for (const { who, put } of holds) {
      if (put.list !== 'ritual' || !put.value) continue
      const last = state.characters.get(who)?.ritual.get(put.key)
      const text = input.kind === 'longevity' ? shelved : last?.made === put.value.made && last?.labText
      if (text) put.value.labText = text
    }
  },
})
