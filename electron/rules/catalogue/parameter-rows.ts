import type { ParameterItem } from '#shared/catalogue'
import type { Parameter } from '#shared/spell'
import { capitalised } from '#shared/words'

type ParameterRow = readonly [
  name: string,
  kind: Parameter,
  magnitudes: number,
  needs: string,
  line: string,
  more?: Partial<Pick<ParameterItem, 'ritual' | 'waits'>>,
]

/** Each is listed as the books list it, "Road (Range)", since one word may be a Range and a Target too. */
export const parameterItems = (rows: readonly ParameterRow[]): ParameterItem[] =>
  rows.map(([name, kind, magnitudes, needs, line, more]) => ({
    name: `${name} (${capitalised(kind)})`,
    kind,
    magnitudes,
    ritual: false,
    needs,
    line,
    ...more,
  }))
