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

/** The rows that have been measured since they were last taken. */
export const rows = []

/** A row without a goal. */
export const note = (what, ms) => rows.push({ what, value: ms, unit: time })

/** `was` is what the row took at the commit that the goals were set against, on the machine of that day. */
export const under = (what, value, goal, unit = time, was = undefined) =>
  rows.push({
    what,
    value,
    unit,
    limit: goal,
    goal: `under ${unit(goal).replace(/ \(.*/, '')}`,
    share: was && goal / was,
  })

export const times = (what, ms, factor, baseline, of, was = undefined) =>
  rows.push({
    what,
    value: ms,
    unit: time,
    remark: ` (${(ms / baseline).toFixed(1)} ×)`,
    limit: factor * baseline,
    goal: `at most ${factor} × ${of}`,
    share: was && factor / was,
  })
