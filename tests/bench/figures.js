/** How long some work takes, in milliseconds. */
export const timed = async (work) => {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** The median of so many runs of each. They take turns, so that a slow spell of the machine falls on all. */
export const medians = async (runs, ...measures) => {
  const all = measures.map(() => [])
  for (let run = 0; run < runs; run++)
    for (const [place, measure] of measures.entries()) all[place].push(await measure(run))
  return all.map((times) => times.sort((a, b) => a - b)[runs >> 1])
}

export const median = async (runs, measure) => (await medians(runs, measure))[0]

export const time = (ms) => (ms < 1000 ? `${Math.round(ms)} ms` : `${+(ms / 1000).toFixed(2)} s`)

const print = (...cells) => console.log(`| ${cells.join(' | ')} |`)
const verdict = (value, goal) =>
  value <= goal ? 'met' : `**missed** by ${Math.ceil(100 * (value / goal - 1))}%`

/** A row without a goal. */
export const note = (what, ms) => print(what, time(ms), '', '')

export const under = (what, value, goal, unit = time) =>
  print(what, unit(value), `under ${unit(goal)}`, verdict(value, goal))

export const times = (what, ms, factor, baseline, of) =>
  print(
    what,
    `${time(ms)} (${(ms / baseline).toFixed(1)} ×)`,
    `at most ${factor} × ${of}`,
    verdict(ms, factor * baseline),
  )
