// The benchmark's rows as a Markdown table.

const print = (...cells) => console.log(`| ${cells.join(' | ')} |`)
const missed = (value, limit) => `**missed** by ${Math.ceil(100 * (value / limit - 1))}%`
const measured = ({ value, unit, remark = '' }) => unit(value) + remark

const table = (headings, cellsOf) => {
  print(...headings)
  print(...headings.map(() => '---'))
  return (rows, others = []) => {
    for (const row of rows)
      print(
        row.what,
        measured(row),
        ...cellsOf(
          row,
          others.find(({ what }) => what === row.what),
        ),
      )
  }
}

const verdictOf = ({ value, limit }) =>
  limit === undefined ? '' : value <= limit ? 'met' : missed(value, limit)

export const plainTable = () =>
  table(['What', 'Measured', 'Goal', 'Verdict'], (row) => [row.goal ?? '', verdictOf(row)])

/** Against the commit that the goals were set at, a goal is also met by the ratio that it asks for. */
export const tableAgainst = (commit, isBaseline) =>
  table(['What', 'Measured', `At ${commit}`, 'Ratio', 'Goal', 'Verdict'], (row, old) => {
    const ratio = old && row.value / old.value
    const byRatio = isBaseline && row.value > row.limit && ratio <= row.share
    return [
      old ? measured(old) : '',
      ratio?.toFixed(2) ?? '',
      row.goal ?? '',
      byRatio ? 'met by its ratio' : verdictOf(row),
    ]
  })

export const tableOfGrowth = () =>
  table(['What', 'Ten times as large', 'Large', 'Growth', 'Goal', 'Verdict'], (row, large) => {
    const [growth, limit] = [row.value / large.value, row.isClick ? 2 : 10]
    return [
      measured(large),
      `${growth.toFixed(1)} ×`,
      `at most ${limit} ×`,
      verdictOf({ value: growth, limit }),
    ]
  })
